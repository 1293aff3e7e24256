import { ClipboardList, Minus, Plus, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { mutate } from "@/api/mutate";
import { formatNumber, parseNumber } from "@/i18n";
import { t } from "@/i18n/audience";
import { FRAMES, type Frame } from "@/stage/frames";
import type { Slot } from "@/stage/geometry";
import { act } from "@/ui/act";
import { Button, IconButton } from "@/ui/Button";
import { Checkbox, NumberField, Switch, TextArea, TextField } from "@/ui/Field";
import { FormDialog } from "@/ui/FormDialog";
import { type Stage, WheelReset, WheelUpdate } from "./operations";
import { type Editing, replaced } from "./usePreset";

const MOST_SLOTS = 20;

type WheelEditing = Editing<Stage["wheel"]["selectedPreset"]>;

export function FramePicker({ value, onValue }: { value: Frame; onValue: (frame: Frame) => void }) {
  return (
    <fieldset class="audience-frames">
      <legend class="field-label">{t.frame}</legend>
      {(Object.keys(FRAMES) as Frame[]).map((frame) => {
        const stops = FRAMES[frame].map(([fill], place, all) => `${fill} 0 ${(place + 1) / all.length}turn`);
        return (
          <button key={frame} type="button" aria-pressed={frame === value} onClick={() => onValue(frame)}>
            <i style={{ background: `conic-gradient(${stops.join()})` }} />
            {t[frame]}
          </button>
        );
      })}
    </fieldset>
  );
}

export function SittingOut({ wheel }: { wheel: Stage["wheel"] }) {
  return (
    <div class="row spread">
      <Switch
        label={t.sitOut}
        checked={wheel.winnersSitOut}
        onValue={(winnersSitOut) => act(mutate(WheelUpdate, { input: { winnersSitOut } }))}
      />
      {wheel.sittingOut.length > 0 && (
        <Button size="small" onClick={() => act(mutate(WheelReset, {}))}>
          {t.reset}
        </Button>
      )}
    </div>
  );
}

function PasteDialog({ editing: { value, set }, onClose }: { editing: WheelEditing; onClose: () => void }) {
  const [replaces, setReplaces] = useState(false);
  const [text, setText] = useState("");
  const pasted = text.split("\n").flatMap((line) => {
    const [label = "", weight = ""] = line.trim().split("\t");
    return label ? { label, weight: parseNumber(weight) ?? 1 } : [];
  });
  const slots = replaces ? pasted : [...value.slots, ...pasted];
  const isOverfull = slots.length > MOST_SLOTS;
  function submit() {
    set({ slots });
    onClose();
  }
  return (
    <FormDialog
      title={t.paste}
      verb={t.add}
      action={{ busy: false, errors: [] }}
      disabled={isOverfull || !pasted.length}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextArea
        label={t.paste}
        hideLabel
        hint={t.pasteHint}
        error={isOverfull ? t.full : undefined}
        rows={8}
        value={text}
        onValue={setText}
      />
      <Checkbox label={t.replace} checked={replaces} onValue={setReplaces} />
    </FormDialog>
  );
}

export function WheelEditor({
  editing,
  wheel,
  isBusy,
}: {
  editing: WheelEditing;
  wheel: Stage["wheel"];
  isBusy: boolean;
}) {
  const {
    value: { slots, frame, spinSeconds },
    type,
    set,
    commit,
  } = editing;
  const [isPasting, setPasting] = useState(false);
  // While the wheel turns, the newest to sit out would give the winner away.
  const sittingOut = isBusy && wheel.winnersSitOut ? wheel.sittingOut.slice(0, -1) : wheel.sittingOut;
  const total = slots.reduce((sum, { weight }, place) => sum + (sittingOut.includes(place) ? 0 : weight), 0);
  const isFull = slots.length >= MOST_SLOTS;

  function row(slot: Slot, place: number) {
    const { label, weight } = slot;
    const changed = (change: Partial<Slot>) => ({ slots: replaced(slots, place, { ...slot, ...change }) });
    return (
      <li key={place} class="audience-slot">
        <TextField
          label={t.slot(place + 1)}
          hideLabel
          maxLength={60}
          value={label}
          onValue={(label) => type(changed({ label }))}
          onBlur={commit}
        />
        <IconButton
          size="small"
          label={t.lighter(label)}
          icon={Minus}
          disabled={weight <= 0}
          onClick={() => set(changed({ weight: weight - 1 }))}
        />
        <NumberField
          class="audience-weight"
          label={t.weight(label)}
          hideLabel
          min={0}
          value={weight}
          onBlur={commit}
          onValue={(typed) =>
            typed !== null && Number.isInteger(typed) && typed >= 0 && type(changed({ weight: typed }))
          }
        />
        <IconButton
          size="small"
          label={t.heavier(label)}
          icon={Plus}
          onClick={() => set(changed({ weight: weight + 1 }))}
        />
        <output class="soft small numeric" aria-live="off">
          {sittingOut.includes(place)
            ? t.hasWon
            : formatNumber(weight / (total || 1), { style: "percent", maximumFractionDigits: 1 })}
        </output>
        <IconButton
          size="small"
          label={t.delete(label)}
          icon={X}
          disabled={slots.length === 1}
          onClick={() => set({ slots: replaced(slots, place) })}
        />
      </li>
    );
  }

  return (
    <>
      <ol class="stack tight plain-list">{slots.map(row)}</ol>
      <div class="row">
        <Button
          size="small"
          icon={Plus}
          disabled={isFull}
          onClick={() => set({ slots: [...slots, { label: t.slot(slots.length + 1), weight: 1 }] })}
        >
          {t.addSlot}
        </Button>
        <Button size="small" icon={ClipboardList} onClick={() => setPasting(true)}>
          {t.paste}
        </Button>
        {isFull && <span class="soft small">{t.full}</span>}
      </div>
      <FramePicker value={frame} onValue={(frame) => set({ frame })} />
      <NumberField
        label={t.spinSeconds}
        name="spinSeconds"
        min={2}
        max={20}
        value={spinSeconds}
        onValue={(typed) => typed && type({ spinSeconds: Math.round(typed) })}
        onBlur={commit}
      />
      <SittingOut wheel={wheel} />
      {isPasting && <PasteDialog editing={editing} onClose={() => setPasting(false)} />}
    </>
  );
}
