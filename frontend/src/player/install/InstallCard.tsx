import { t } from "@/i18n/install";
import { Card } from "@/ui/Card";
import { InstallSteps } from "./InstallSteps";
import { isInstalled } from "./installing";
import { canHaveWorker } from "./worker";

export function InstallCard() {
  if (isInstalled.value || !canHaveWorker) return null;
  return (
    <Card title={t.installTitle}>
      <p class="soft">{t.installText}</p>
      <InstallSteps />
    </Card>
  );
}
