import { Pencil, Plus, Trash2, Webhook as WebhookIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { mutate, useAction } from "@/api/mutate";
import { useConnection } from "@/api/useConnection";
import { usePolling } from "@/api/usePolling";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { formatMoment } from "@/i18n";
import { common } from "@/i18n/common";
import { t } from "@/i18n/integrations";
import { act } from "@/ui/act";
import { Badge } from "@/ui/Badge";
import { Button, IconButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Checkboxes } from "@/ui/Checkboxes";
import { CopyField } from "@/ui/CopyField";
import { confirm } from "@/ui/Dialog";
import { Switch, TextField } from "@/ui/Field";
import { FormDialog } from "@/ui/FormDialog";
import { LoadMore } from "@/ui/LoadMore";
import { Page } from "@/ui/Page";
import { Row, Rows } from "@/ui/Rows";
import { EmptyState, Loaded } from "@/ui/States";
import * as api from "./operations";

const EVENTS = ["SET_OPENED", "PRIZE_WON", "RUN_FINISHED", "ARTICLE_PUBLISHED", "GAME_FINISHED", "WHEEL_SPUN"] as const;
const TONES = { DELIVERED: "good", FAILED: "bad", PENDING: "warn" } as const;

function WebhookDialog({ webhook, onDone }: { webhook?: api.Webhook; onDone: () => void }) {
  const [events, setEvents] = useState([...(webhook?.events ?? EVENTS)]);
  const [isLocal, setLocal] = useState(false);
  const save = useAction((url: string) =>
    webhook
      ? mutate(api.WebhookUpdate, { input: { id: webhook.id, url, events } })
      : mutate(api.WebhookCreate, { input: { url, events, site: isLocal ? site.slug : null } }),
  );
  return (
    <FormDialog
      title={webhook ? common.edit : t.newWebhook}
      action={save}
      onSubmit={async (value) => (await save.run(value("url"))).ok && onDone()}
      onClose={onDone}
    >
      <TextField type="url" label={t.url} name="url" dir="ltr" defaultValue={webhook?.url} required />
      <Checkboxes value={events} options={EVENTS} labels={t} onValue={setEvents} />
      {!webhook && <Switch label={t.thisSiteOnly} checked={isLocal} onValue={setLocal} />}
    </FormDialog>
  );
}

function WebhookCard({
  webhook,
  onEdit,
  onChanged,
}: {
  webhook: api.Webhook;
  onEdit: () => void;
  onChanged: () => void;
}) {
  const input = { id: webhook.id };
  const list = useConnection(api.Deliveries, input, (data) => data.webhook.deliveries);
  usePolling(
    list.refetch,
    list.nodes.some(({ status, error }) => status === "PENDING" && !error),
    2000,
  );
  async function remove() {
    if (await confirm({ title: t.deleteTitle, action: common.delete, danger: true }))
      act(mutate(api.WebhookDelete, { input }), onChanged);
  }
  return (
    <Card
      title={<bdi>{webhook.url}</bdi>}
      actions={
        <>
          <IconButton label={common.edit} icon={Pencil} onClick={onEdit} />
          <IconButton label={common.delete} icon={Trash2} onClick={remove} />
        </>
      }
    >
      <div class="row">
        <Badge tone="info">{webhook.site ?? t.allSites}</Badge>
        {webhook.events.map((event) => (
          <Badge key={event}>{t[event]}</Badge>
        ))}
      </div>
      <details>
        <summary>{t.signingSecret}</summary>
        <CopyField label={t.signingSecret} hideLabel value={webhook.secret} />
      </details>
      <div class="row spread">
        <Switch
          label={t.isActive}
          checked={webhook.isActive}
          onValue={(isActive) => act(mutate(api.WebhookUpdate, { input: { ...input, isActive } }), onChanged)}
        />
        <Button size="small" onClick={() => act(mutate(api.WebhookPing, { input }), list.refetch)}>
          {t.ping}
        </Button>
      </div>
      <Rows>
        {list.nodes.map(({ id, event, status, createdAt, responseStatus, error, retriesAt }) => (
          <Row
            key={id}
            action={
              <Button
                size="small"
                onClick={() => act(mutate(api.WebhookDeliveryResend, { input: { id } }), list.refetch)}
              >
                {t.resend}
              </Button>
            }
          >
            <Badge tone={TONES[status]}>
              {t[status]} {responseStatus}
            </Badge>{" "}
            {t[event]}
            <p class="soft small">
              {[formatMoment(createdAt), error, retriesAt && t.retries(formatMoment(retriesAt))]
                .filter(Boolean)
                .join(" · ")}
            </p>
          </Row>
        ))}
      </Rows>
      <LoadMore list={list} />
    </Card>
  );
}

export default function WebhooksPage() {
  const query = useQuery(api.Webhooks, {});
  const [open, setOpen] = useState<{ webhook?: api.Webhook }>();
  function close() {
    setOpen(undefined);
    query.refetch();
  }
  return (
    <Page
      title={t.webhooks}
      lead={t.webhooksLead}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setOpen({})}>
          {t.newWebhook}
        </Button>
      }
    >
      <Loaded query={query}>
        {({ webhooks }) =>
          webhooks.length ? (
            webhooks.map((webhook) => (
              <WebhookCard
                key={webhook.id}
                webhook={webhook}
                onEdit={() => setOpen({ webhook })}
                onChanged={query.refetch}
              />
            ))
          ) : (
            <EmptyState icon={WebhookIcon} title={t.noWebhooks} />
          )
        }
      </Loaded>
      {open && <WebhookDialog webhook={open.webhook} onDone={close} />}
    </Page>
  );
}
