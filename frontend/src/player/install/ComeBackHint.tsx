import { Bell, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { useAction } from "@/api/mutate";
import { site } from "@/boot";
import { t } from "@/i18n/install";
import { t as reminders } from "@/i18n/reminders";
import { Button, IconButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { toast } from "@/ui/Toast";
import { canPush, saveTopics, TOPICS } from "../reminders/push";
import { InstallSteps } from "./InstallSteps";
import { isInstalled, isIos } from "./installing";
import { offer } from "./offer";
import { canHaveWorker } from "./worker";

const DISMISSED = `hint-dismissed-at:${site.slug}`;
const SILENCE_MS = 30 * 24 * 3600_000;

/** After a finished set: install the app, or be reminded. Closing it keeps it away for a month. */
export default function ComeBackHint() {
  const [isDismissed, setDismissed] = useState(Date.now() - Number(localStorage.getItem(DISMISSED)) < SILENCE_MS);
  const [canRemind, setCanRemind] = useState(canPush && Notification.permission === "default");
  const canInstall = canHaveWorker && !isInstalled.value && (isIos || !!offer.value);
  const save = useAction(saveTopics);
  if (isDismissed || !(canInstall || canRemind)) return null;

  function dismiss() {
    localStorage.setItem(DISMISSED, String(Date.now()));
    setDismissed(true);
  }
  async function remind() {
    const { ok, message } = await save.run([...TOPICS]);
    toast(message ?? reminders.turnedOn, { tone: ok ? "plain" : "bad" });
    if (ok) setCanRemind(false);
  }

  return (
    <Card title={t.hintTitle} actions={<IconButton label={t.notNow} icon={X} onClick={dismiss} />}>
      <p class="soft">{canInstall ? t.installText : reminders.hint}</p>
      {canInstall && <InstallSteps />}
      {canRemind && (
        <Button icon={Bell} busy={save.busy} onClick={remind}>
          {reminders.remindMe}
        </Button>
      )}
    </Card>
  );
}
