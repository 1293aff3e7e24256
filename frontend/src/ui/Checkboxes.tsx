import { Checkbox } from "./Field";

interface CheckboxesProps<Value> {
  value: readonly Value[];
  options: readonly Value[];
  labels: Record<Value & string, string>;
  onValue: (value: Value[]) => void;
}

/** Any of a few. */
export function Checkboxes<Value extends string>({ value, options, labels, onValue }: CheckboxesProps<Value>) {
  return (
    <div class="stack tight">
      {options.map((option) => (
        <Checkbox
          key={option}
          label={labels[option]}
          checked={value.includes(option)}
          onValue={(isOn) => onValue(options.filter((one) => (one === option ? isOn : value.includes(one))))}
        />
      ))}
    </div>
  );
}
