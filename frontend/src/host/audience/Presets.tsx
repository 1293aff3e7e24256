import { Copy, Download, Plus, Settings2, Trash2, Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { request } from "@/api/client";
import { failure, mutate, outcomeOf, useAction } from "@/api/mutate";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { t } from "@/i18n/audience";
import { act } from "@/ui/act";
import { Button, IconButton } from "@/ui/Button";
import { confirm } from "@/ui/Dialog";
import { Select, TextField } from "@/ui/Field";
import { FileButton } from "@/ui/FileButton";
import { FormDialog } from "@/ui/FormDialog";
import { Row, Rows } from "@/ui/Rows";
import { toast } from "@/ui/Toast";
import * as api from "./operations";
import { type ToolProps, toolOf } from "./tools";

function AddDialog({ tool, onClose }: Pick<ToolProps, "tool"> & { onClose: () => void }) {
  const templates =
    useQuery(api.Templates, { site: site.slug }, { pause: tool !== "WHEEL" }).data?.wheelTemplates ?? [];
  const [chosen, setChosen] = useState(-1);
  const [typedName, setName] = useState<string>();
  const name = typedName ?? templates[chosen]?.name ?? t.newName;
  const create = useAction(() => {
    if (tool === "WHEEL") return mutate(api.WheelPresetCreate, { input: { ...templates[chosen], name } });
    return tool === "DICE"
      ? mutate(api.DicePresetCreate, { input: { name } })
      : mutate(api.PollPresetCreate, { input: { name } });
  });
  return (
    <FormDialog
      title={t.newName}
      verb={t.add}
      action={create}
      onSubmit={async () => (await create.run()).ok && onClose()}
      onClose={onClose}
    >
      {tool === "WHEEL" && (
        <Select
          label={t.template}
          value={chosen}
          onValue={setChosen}
          options={[{ value: -1, label: t.blank }, ...templates.map(({ name }, value) => ({ value, label: name }))]}
        />
      )}
      <TextField label={t.name} name="name" hint={t.nameHint} maxLength={60} value={name} onValue={setName} required />
    </FormDialog>
  );
}

async function download() {
  const { payload } = await act(request(api.Backup, {}).then(({ stage }) => outcomeOf([], stage.backup), failure));
  if (!payload) return;
  const href = URL.createObjectURL(new Blob([payload], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "fawazeer-presets.json" }).click();
}

async function restore(file: File) {
  if (await confirm({ title: t.restore, text: t.restoreText, action: t.restore, danger: true })) {
    act(mutate(api.PresetBackupRestore, { input: { backup: await file.text() } }), () => toast(t.restored));
  }
}

function remove(presetId: string) {
  const undo = () => act(mutate(api.PresetUndelete, { input: { presetId } }));
  act(mutate(api.PresetDelete, { input: { presetId } }), () => toast(t.deleted, { undo }));
}

/** `before` saves what is being edited, and says whether it could. */
export function Presets({ stage, tool, before }: ToolProps & { before: () => Promise<boolean> }) {
  const { presets, selectedPreset } = toolOf(stage, tool);
  const [open, setOpen] = useState<"add" | "manage">();
  const input = { presetId: selectedPreset.id };
  return (
    <>
      <Select
        label={t.presets}
        name="preset"
        value={selectedPreset.id}
        options={presets.map(({ id, name }) => ({ value: id, label: name }))}
        onValue={async (presetId) => (await before()) && act(mutate(api.PresetSelect, { input: { presetId } }))}
      />
      <div class="row">
        <Button size="small" icon={Plus} onClick={async () => (await before()) && setOpen("add")}>
          {t.add}
        </Button>
        <Button
          size="small"
          icon={Copy}
          onClick={async () => (await before()) && act(mutate(api.PresetDuplicate, { input }))}
        >
          {t.duplicate}
        </Button>
        <Button
          size="small"
          icon={Settings2}
          aria-expanded={open === "manage"}
          onClick={() => setOpen(open ? undefined : "manage")}
        >
          {t.manage}
        </Button>
      </div>
      {open === "manage" && (
        <div class="audience-manage stack">
          <Rows>
            {presets.map(({ id, name }) => (
              <Row
                key={id}
                action={
                  <IconButton
                    size="small"
                    label={t.delete(name)}
                    icon={Trash2}
                    disabled={presets.length === 1}
                    onClick={() => remove(id)}
                  />
                }
              >
                <bdi>{name}</bdi>
              </Row>
            ))}
          </Rows>
          <div class="row">
            <Button size="small" icon={Download} onClick={download}>
              {t.backup}
            </Button>
            <FileButton size="small" icon={Upload} accept=".json" onFile={restore}>
              {t.restore}
            </FileButton>
          </div>
        </div>
      )}
      {open === "add" && <AddDialog tool={tool} onClose={() => setOpen(undefined)} />}
    </>
  );
}
