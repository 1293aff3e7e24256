/** The part of the question form that depends on the kind. */

import { Check, Plus, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "@/i18n/questions";
import { Button, IconButton } from "@/ui/Button";
import { Checkbox, NumberField, Select, TextField } from "@/ui/Field";
import { useFieldError } from "@/ui/Form";
import { hasKey, MARGINS, type OptionValue, type QuestionValue, type SliderValue } from "./value";

const MOST_OPTIONS = 6;
const MOST_ACCEPTED_ANSWERS = 10;

type SetValue = (change: Partial<QuestionValue>) => void;

function Group(props: { label: string; name: string; hint?: string; children: ComponentChildren }) {
  const error = useFieldError(props.name);
  const note = useId();
  return (
    <fieldset class="stack tight" aria-describedby={note} aria-invalid={!!error} tabIndex={-1}>
      <legend class="field-label question-form-legend">{props.label}</legend>
      {props.children}
      <p id={note} class={error ? "field-note field-error" : "field-note"}>
        {error ?? props.hint}
      </p>
    </fieldset>
  );
}

export function Options({ value, set, severalKeys }: { value: QuestionValue; set: SetValue; severalKeys?: boolean }) {
  const { kind, options } = value;
  const group = useId();
  const isFixed = kind === "TRUE_FALSE";
  const keyCount = options.filter(({ isCorrect }) => isCorrect).length;
  const hasOneKey = isFixed || (kind === "SINGLE_CHOICE" && !severalKeys && keyCount < 2);
  const change = (place: number, changed: Partial<OptionValue>, others: Partial<OptionValue> = {}) =>
    set({ options: options.map((option, index) => ({ ...option, ...(index === place ? changed : others) })) });

  return (
    <Group label={t.options} name="options" hint={hasKey(kind) ? (hasOneKey ? t.markKey : t.markKeys) : undefined}>
      {options.map((option, place) => (
        <div key={place} class="question-form-row">
          {hasKey(kind) && (
            <label class="question-form-key">
              <input
                type={(hasOneKey ? "radio" : "checkbox") as "radio"}
                name={group}
                aria-label={t.optionIsRight(place + 1)}
                checked={option.isCorrect}
                onChange={({ currentTarget }) =>
                  change(place, { isCorrect: currentTarget.checked }, hasOneKey ? { isCorrect: false } : {})
                }
              />
              <Check />
            </label>
          )}
          <TextField
            label={t.option(place + 1)}
            placeholder={t.option(place + 1)}
            hideLabel
            autocomplete="off"
            value={option.text}
            onValue={(text) => change(place, { text })}
          />
          {options.length > 2 && (
            <IconButton
              label={t.remove(t.option(place + 1))}
              icon={X}
              onClick={() => set({ options: options.filter((_, index) => index !== place) })}
            />
          )}
        </div>
      ))}
      {!isFixed && options.length < MOST_OPTIONS && (
        <Add label={t.addOption} onClick={() => set({ options: [...options, { text: "", isCorrect: false }] })} />
      )}
    </Group>
  );
}

export function AcceptedAnswers({ value, set }: { value: QuestionValue; set: SetValue }) {
  const answers = value.acceptedAnswers.length ? value.acceptedAnswers : [""];
  return (
    <>
      <Group label={t.acceptedAnswers} name="acceptedAnswers">
        {answers.map((answer, place) => (
          <div key={place} class="question-form-row">
            <TextField
              label={t.answer(place + 1)}
              placeholder={t.answer(place + 1)}
              hideLabel
              autocomplete="off"
              value={answer}
              onValue={(text) => set({ acceptedAnswers: answers.map((old, index) => (index === place ? text : old)) })}
            />
            {answers.length > 1 && (
              <IconButton
                label={t.remove(t.answer(place + 1))}
                icon={X}
                onClick={() => set({ acceptedAnswers: answers.filter((_, index) => index !== place) })}
              />
            )}
          </div>
        ))}
        {answers.length < MOST_ACCEPTED_ANSWERS && (
          <Add label={t.addAnswer} onClick={() => set({ acceptedAnswers: [...answers, ""] })} />
        )}
      </Group>
      <Checkbox
        label={t.exactMatch}
        hint={t.exactMatchHint}
        checked={value.needsExactMatch}
        onValue={(needsExactMatch) => set({ needsExactMatch })}
      />
    </>
  );
}

export function SliderFields({ slider, set }: { slider: SliderValue; set: SetValue }) {
  return (
    <Group label={t.SLIDER} name="slider">
      <div class="question-form-pair">
        {(["minimum", "maximum", "step", "key"] as const).map((part) => (
          <NumberField
            key={part}
            label={t[part]}
            decimals
            required
            value={slider[part] ? Number(slider[part]) : null}
            onValue={(number) => set({ slider: { ...slider, [part]: String(number ?? "") } })}
          />
        ))}
      </div>
      <Select
        label={t.margin}
        value={slider.margin}
        options={MARGINS.map((margin) => ({ value: margin, label: t[`margin${margin}`] }))}
        onValue={(margin) => set({ slider: { ...slider, margin } })}
      />
    </Group>
  );
}

const Add = ({ label, onClick }: { label: string; onClick: () => void }) => (
  <Button class="question-form-add" variant="ghost" size="small" icon={Plus} onClick={onClick}>
    {label}
  </Button>
);
