import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { graphql, type ResultOf } from "@/api/graphql";
import { useMutation } from "@/api/mutate";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { locale } from "@/i18n";
import { common } from "@/i18n/common";
import { t } from "@/i18n/siteSettings";
import { Badge } from "@/ui/Badge";
import { Button, LinkButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { NumberField, Select, Switch } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { Row, Rows } from "@/ui/Rows";
import { Loaded } from "@/ui/States";
import { toast } from "@/ui/Toast";
import { AdminPage } from "./AdminPage";
import { NewSiteDialog } from "./NewSiteDialog";

const SitesQuery = graphql(`
  query AdminSites { sites { slug name language isPublic } installation { confirmsEmail confirmationHours hosting } }
`);

const InstallationUpdate = graphql(`
  mutation InstallationUpdate($input: InstallationUpdateInput!) {
    installationUpdate(input: $input) { errors { code field message } }
  }
`);

type Data = ResultOf<typeof SitesQuery>;

const languages = new Intl.DisplayNames(locale, { type: "language" });

function Sites({ sites }: Pick<Data, "sites">) {
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button size="small" variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  return (
    <Card title={t.sites} actions={add}>
      <Rows>
        {sites.map(({ slug, name, language, isPublic }) => (
          <Row
            key={slug}
            action={
              // With a target the router leaves the link alone, and the other site's app is loaded.
              <LinkButton size="small" target="_top" href={`/${slug}/studio/settings`}>
                {common.edit}
              </LinkButton>
            }
          >
            <p class="row">
              <strong>
                <bdi>{name}</bdi>
              </strong>
              {slug === site.slug && <Badge tone="accent">{t.here}</Badge>}
              {!isPublic && <Badge>{t.hidden}</Badge>}
            </p>
            <p class="soft small">
              {languages.of(language)} · <bdi dir="ltr">/{slug}/</bdi>
            </p>
          </Row>
        ))}
      </Rows>
      {isAdding && <NewSiteDialog onClose={() => setAdding(false)} />}
    </Card>
  );
}

function SharedSettings({ installation }: Pick<Data, "installation">) {
  const [input, setInput] = useState(installation);
  const update = useMutation(InstallationUpdate);
  async function save() {
    if ((await update.run({ input })).ok) toast(common.saved);
  }
  return (
    <Card title={t.shared}>
      <Form action={update} onSubmit={save}>
        <Switch
          label={t.confirmsEmail}
          checked={input.confirmsEmail}
          onValue={(confirmsEmail) => setInput({ ...input, confirmsEmail })}
        />
        <div class="grid">
          <NumberField
            name="confirmationHours"
            label={t.confirmationHours}
            min={1}
            max={720}
            required
            value={input.confirmationHours}
            onValue={(hours) => setInput({ ...input, confirmationHours: hours ?? input.confirmationHours })}
          />
          <Select
            label={t.hosting}
            value={input.hosting}
            options={(["EVERYONE", "NAMED"] as const).map((value) => ({ value, label: t[value] }))}
            onValue={(hosting) => setInput({ ...input, hosting })}
          />
        </div>
        <div>
          <Button type="submit" busy={update.busy}>
            {common.save}
          </Button>
        </div>
      </Form>
    </Card>
  );
}

export default function SitesPage() {
  const query = useQuery(SitesQuery, {});
  return (
    <AdminPage title={t.sitesTitle} lead={t.sitesLead}>
      <Loaded query={query}>
        {({ sites, installation }) => (
          <>
            <Sites sites={sites} />
            <SharedSettings installation={installation} />
          </>
        )}
      </Loaded>
    </AdminPage>
  );
}
