import { Plus, X } from "lucide-preact";
import { formatNumber } from "@/i18n";
import { t } from "@/i18n/audience";
import { Button, IconButton } from "@/ui/Button";
import { Select, TextArea } from "@/ui/Field";
import type { Stage } from "./operations";
import { type Editing, replaced } from "./usePreset";

const MOST_DICE = 6;
const FACE_COUNTS = Array.from({ length: 19 }, (_, more) => ({ value: more + 2, label: formatNumber(more + 2) }));

type Preset = Stage["dice"]["selectedPreset"];

/** While it is typed, a die's labels keep their empty lines. */
export function tidyDie({ faceCount, labels }: Preset["dice"][number]) {
  const written = labels.filter((label) => label.trim());
  return { faceCount: written.length || faceCount, labels: written };
}

export function DiceEditor({
  editing: {
    value: { dice },
    type,
    set,
    commit,
  },
}: {
  editing: Editing<Preset>;
}) {
  return (
    <>
      {dice.map((die, place) => (
        <fieldset key={place} class="audience-die">
          <legend class="field-label">{t.die(place + 1)}</legend>
          <Select
            label={t.faces}
            value={tidyDie(die).faceCount}
            options={FACE_COUNTS}
            disabled={tidyDie(die).labels.length > 0}
            onValue={(faceCount) => set({ dice: replaced(dice, place, { faceCount, labels: [] }) })}
          />
          <TextArea
            label={t.labels}
            hint={t.labelsHint}
            rows={2}
            value={die.labels.join("\n")}
            onBlur={commit}
            onValue={(text) => type({ dice: replaced(dice, place, { ...die, labels: text.split("\n") }) })}
          />
          <IconButton
            size="small"
            label={t.delete(t.die(place + 1))}
            icon={X}
            disabled={dice.length === 1}
            onClick={() => set({ dice: replaced(dice, place) })}
          />
        </fieldset>
      ))}
      <div>
        <Button
          size="small"
          icon={Plus}
          disabled={dice.length >= MOST_DICE}
          onClick={() => set({ dice: [...dice, { faceCount: 6, labels: [] }] })}
        >
          {t.addDie}
        </Button>
      </div>
    </>
  );
}
