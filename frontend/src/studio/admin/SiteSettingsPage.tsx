import { useState } from "preact/hooks";
import { graphql, type ResultOf } from "@/api/graphql";
import { useMutation } from "@/api/mutate";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { common } from "@/i18n/common";
import { t } from "@/i18n/siteSettings";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { NumberField, Switch, TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { ImageField, type UploadedImage } from "@/ui/ImageField";
import { Loaded } from "@/ui/States";
import { toast } from "@/ui/Toast";
import { AdminPage } from "./AdminPage";
import { AccentField, TimeZoneField, WeekStartField } from "./siteFields";

const SiteSettingsQuery = graphql(`
  query SiteSettings($site: String!) {
    site(slug: $site) {
      name logoUrl accentColor isPublic timeZone openingTime weekStart setSize drawsStarterQuestions
      answerPoints correctPoints streakBonusPoints invitePoints
      weeklyInviteLimit prizeInvitesNeeded prizeNeedsConfirmedEmail savedQuestionLimit
    }
  }
`);

const SiteUpdate = graphql(`
  mutation SiteUpdate($input: SiteUpdateInput!) { siteUpdate(input: $input) { errors { code field message } } }
`);

type Settings = NonNullable<ResultOf<typeof SiteSettingsQuery>["site"]>;
type Count = { [Name in keyof Settings]: Settings[Name] extends number ? Name : never }[keyof Settings];

function SettingsForm({ saved, refetch }: { saved: Settings; refetch: () => Promise<void> }) {
  // Only what was changed is sent, so that another admin's changes stay.
  const [changes, setChanges] = useState<Partial<Omit<Settings, "logoUrl">>>({});
  const [logo, setLogo] = useState<UploadedImage>();
  const update = useMutation(SiteUpdate);
  const settings = { ...saved, ...changes };
  const isChanged = !!logo || Object.keys(changes).length > 0;

  const bound = <Name extends keyof Settings>(name: Name) => ({
    value: settings[name],
    onValue: (value: Settings[Name] | null) => value !== null && setChanges((old) => ({ ...old, [name]: value })),
  });
  const count = (name: Count, min = 0, max = 1000) => (
    <NumberField name={name} label={t[name]} min={min} max={max} required {...bound(name)} />
  );
  const toggle = (name: "isPublic" | "drawsStarterQuestions" | "prizeNeedsConfirmedEmail", hint?: string) => (
    <Switch label={t[name]} hint={hint} checked={settings[name]} onValue={bound(name).onValue} />
  );

  async function save() {
    if (!(await update.run({ input: { site: site.slug, ...changes, logo: logo?.name } })).ok) return;
    // These come with the page's HTML.
    if (logo || ["name", "accentColor", "isPublic"].some((name) => name in changes)) return location.reload();
    await refetch();
    setChanges({});
    toast(common.saved);
  }

  return (
    <Form action={update} onSubmit={save}>
      <Card title={t.look}>
        <div class="grid">
          <TextField name="name" label={t.name} maxLength={60} required {...bound("name")} />
          <AccentField {...bound("accentColor")} />
        </div>
        <ImageField
          name="logo"
          label={t.logo}
          hint={t.logoHint}
          url={logo?.url ?? saved.logoUrl}
          onValue={(image) => setLogo(image ?? { name: "", url: "" })}
        />
        {toggle("isPublic", t.isPublicHint)}
      </Card>
      <Card title={t.schedule}>
        <p class="soft small">{t.scheduleHint}</p>
        <div class="grid admin-fields">
          <TimeZoneField {...bound("timeZone")} />
          <TextField
            name="openingTime"
            type="time"
            label={t.openingTime}
            required
            {...bound("openingTime")}
            value={settings.openingTime.slice(0, 5)}
          />
          <WeekStartField {...bound("weekStart")} />
          {count("setSize", 1, 50)}
        </div>
        {toggle("drawsStarterQuestions", t.starterHint)}
      </Card>
      <Card title={t.points}>
        <p class="soft small">{t.pointsHint}</p>
        <div class="grid admin-fields">
          {count("answerPoints")}
          {count("correctPoints")}
          {count("streakBonusPoints")}
          {count("invitePoints")}
        </div>
      </Card>
      <Card title={t.limits}>
        <div class="grid admin-fields">
          {count("prizeInvitesNeeded")}
          {count("weeklyInviteLimit")}
          {count("savedQuestionLimit", 0, 100)}
        </div>
        {toggle("prizeNeedsConfirmedEmail")}
      </Card>
      {isChanged && (
        <div class="row spread admin-save">
          <p class="small">{t.unsaved}</p>
          <Button type="submit" variant="primary" busy={update.busy}>
            {common.save}
          </Button>
        </div>
      )}
    </Form>
  );
}

export default function SiteSettingsPage() {
  const query = useQuery(SiteSettingsQuery, { site: site.slug });
  return (
    <AdminPage title={t.title} lead={t.lead}>
      <Loaded query={query}>{({ site }) => site && <SettingsForm saved={site} refetch={query.refetch} />}</Loaded>
    </AdminPage>
  );
}
