import { useState } from "preact/hooks";
import { graphql, type ResultOf } from "@/api/graphql";
import { useMutation } from "@/api/mutate";
import { site } from "@/boot";
import { t } from "@/i18n/bank";
import { common } from "@/i18n/common";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { NumberField, Select, Switch, TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";

export const AutopilotFields = graphql(
  `fragment AutopilotFields on Autopilot { isOn approvesClean source topic fromSite targetDays refusal }`,
);
const Update = graphql(`
  mutation AutopilotUpdate($input: AutopilotUpdateInput!) { autopilotUpdate(input: $input) { errors { code field message } } }
`);

interface AutopilotProps {
  autopilot: ResultOf<typeof AutopilotFields>;
  sites: { slug: string; name: string }[];
  onSaved: () => void;
}

export function AutopilotCard({ autopilot: { refusal, ...stored }, sites, onSaved }: AutopilotProps) {
  const [value, setValue] = useState({ ...stored, fromSite: stored.fromSite ?? sites[0]?.slug });
  const set = (change: Partial<typeof value>) => setValue({ ...value, ...change });
  const update = useMutation(Update);
  const sources = sites.length ? (["FACTS", "TOPIC", "SITE"] as const) : (["FACTS", "TOPIC"] as const);
  async function save() {
    if (
      !(
        await update.run({
          input: { site: site.slug, ...value, fromSite: value.source === "SITE" ? value.fromSite : null },
        })
      ).ok
    )
      return;
    toast(common.saved);
    onSaved();
  }
  return (
    <Card title={t.autopilot}>
      {refusal && <Notice tone="warn">{refusal}</Notice>}
      <Form action={update} onSubmit={save}>
        <Switch label={t.isOn} checked={value.isOn} onValue={(isOn) => set({ isOn })} />
        {value.isOn && (
          <>
            <Select
              label={t.source}
              name="source"
              value={value.source}
              options={sources.map((one) => ({ value: one, label: t[one] }))}
              onValue={(source) => set({ source })}
            />
            {value.source === "TOPIC" && (
              <TextField
                label={t.topic}
                name="topic"
                value={value.topic}
                onValue={(topic) => set({ topic })}
                required
              />
            )}
            {value.source === "SITE" && (
              <Select
                label={t.fromSite}
                name="fromSite"
                value={value.fromSite ?? ""}
                options={sites.map(({ slug, name }) => ({ value: slug, label: name }))}
                onValue={(fromSite) => set({ fromSite })}
              />
            )}
            <NumberField
              label={t.targetDays}
              name="targetDays"
              min={8}
              max={90}
              value={value.targetDays}
              onValue={(targetDays) => targetDays && set({ targetDays })}
            />
            <Switch
              label={t.approvesClean}
              checked={value.approvesClean}
              onValue={(approvesClean) => set({ approvesClean })}
            />
          </>
        )}
        <div>
          <Button type="submit" busy={update.busy}>
            {common.save}
          </Button>
        </div>
      </Form>
    </Card>
  );
}
