import { Plus, X } from "lucide-preact";
import { t } from "@/i18n/audience";
import { Button, IconButton } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import type { Stage } from "./operations";
import { type Editing, replaced } from "./usePreset";

const [FEWEST_OPTIONS, MOST_OPTIONS] = [2, 10];

export function PollEditor({ editing }: { editing: Editing<Stage["poll"]["selectedPreset"]> }) {
  const {
    value: { question, options },
    type,
    set,
    commit,
  } = editing;
  function add() {
    let number = options.length + 1;
    while (options.includes(t.option(number))) number += 1;
    set({ options: [...options, t.option(number)] });
  }
  return (
    <>
      <TextField
        label={t.question}
        name="question"
        maxLength={160}
        value={question}
        onValue={(question) => type({ question })}
        onBlur={commit}
      />
      <ol class="stack tight plain-list">
        {options.map((option, place) => (
          <li key={place} class="audience-slot">
            <TextField
              label={t.option(place + 1)}
              hideLabel
              maxLength={60}
              value={option}
              onValue={(text) => type({ options: replaced(options, place, text) })}
              onBlur={commit}
            />
            <IconButton
              size="small"
              label={t.delete(option)}
              icon={X}
              disabled={options.length <= FEWEST_OPTIONS}
              onClick={() => set({ options: replaced(options, place) })}
            />
          </li>
        ))}
      </ol>
      <div>
        <Button size="small" icon={Plus} disabled={options.length >= MOST_OPTIONS} onClick={add}>
          {t.addOption}
        </Button>
      </div>
    </>
  );
}
