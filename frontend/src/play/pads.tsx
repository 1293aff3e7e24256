/** The controls with which each kind of slide is answered. */

import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Slide } from "@/games/fragments";
import { Shape } from "@/games/Shape";
import { formatNumber } from "@/i18n";
import { t } from "@/i18n/play";
import { Button } from "@/ui/Button";
import { NumberField, TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";

export type Response = { optionIds: string[] } | { text: string } | { number: string };
type PadProps = { slide: Slide; busy: boolean; onSend: (response: Response) => void };

export const toggled = (ids: string[], id: string) =>
  ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];

function OptionPad({ slide, busy, onSend }: PadProps) {
  const [picks, setPicks] = useState<string[]>([]);
  const isMulti = slide.kind === "MULTI_SELECT";
  return (
    <>
      <div class="tiles">
        {slide.options.map(({ id, text }, place) => (
          <button
            key={id}
            type="button"
            class="tile"
            aria-pressed={isMulti ? picks.includes(id) : undefined}
            onClick={() => (isMulti ? setPicks(toggled(picks, id)) : busy || onSend({ optionIds: [id] }))}
          >
            <span>
              <Shape place={place} /> {picks.includes(id) && <Check />}
            </span>
            <bdi>{text}</bdi>
          </button>
        ))}
      </div>
      {isMulti && (
        <Button
          variant="primary"
          size="large"
          busy={busy}
          disabled={!picks.length}
          onClick={() => onSend({ optionIds: picks })}
        >
          {t.send}
        </Button>
      )}
    </>
  );
}

function TypedPad({ busy, onSend }: PadProps) {
  return (
    <Form class="card" onSubmit={(value) => onSend({ text: value("text") })}>
      <TextField
        label={t.yourAnswer}
        name="text"
        maxLength={300}
        autocomplete="off"
        spellcheck={false}
        required
        autofocus
      />
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {t.send}
      </Button>
    </Form>
  );
}

function SliderPad({ slide: { slider }, busy, onSend }: PadProps) {
  const [min, max, step] = [Number(slider?.minimum), Number(slider?.maximum), Number(slider?.step)];
  const [value, setValue] = useState<number | null>(
    Number((min + Math.floor((max - min) / step / 2) * step).toPrecision(12)),
  );
  // Years read badly with a separator.
  const shown = (number: number) =>
    formatNumber(number, { useGrouping: Math.abs(number) > 9999, maximumFractionDigits: 12 });
  return (
    <Form class="card play-slider" onSubmit={() => onSend({ number: String(value) })}>
      <NumberField
        class="play-pin"
        label={t.yourAnswer}
        value={value}
        onValue={setValue}
        min={min}
        max={max}
        decimals
        required
      />
      <div>
        <input
          type="range"
          aria-label={t.yourAnswer}
          min={min}
          max={max}
          step={step}
          value={value ?? min}
          onInput={(event) => setValue(event.currentTarget.valueAsNumber)}
        />
        <div class="row spread soft numeric">
          <bdi>{shown(min)}</bdi>
          <bdi>{shown(max)}</bdi>
        </div>
      </div>
      <Button type="submit" variant="primary" size="large" busy={busy}>
        {t.send}
      </Button>
    </Form>
  );
}

export function Pad(props: PadProps) {
  const OfKind = props.slide.slider ? SliderPad : props.slide.kind === "TYPED" ? TypedPad : OptionPad;
  return <OfKind {...props} />;
}
