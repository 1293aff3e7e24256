import { Check, CloudOff } from "lucide-preact";
import type { SaveState } from "@/api/useSaver";
import { common } from "@/i18n/common";
import { t } from "@/i18n/fields";
import { Badge } from "./Badge";
import { Button } from "./Button";
import { Notice } from "./Notice";

type Saver = { saver: SaveState & { flush: () => unknown } };

export const SaveStatus = ({ saver: { status } }: Saver) => (
  <span role="status">
    {status === "saving" && <Badge>{t.saving}</Badge>}
    {status === "saved" && (
      <Badge tone="good" icon={Check}>
        {common.saved}
      </Badge>
    )}
  </span>
);

export function SaveTrouble({ saver: { status, code, message, flush } }: Saver) {
  if (status === "offline")
    return (
      <Notice tone="warn" icon={CloudOff}>
        {t.notSavedYet}
      </Notice>
    );
  if (status !== "failed") return null;
  const action =
    code === "CONFLICT" ? (
      <Button size="small" onClick={() => location.reload()}>
        {t.reload}
      </Button>
    ) : (
      <Button size="small" onClick={flush}>
        {t.retry}
      </Button>
    );
  return (
    <Notice tone="bad" action={action}>
      {t.notSaved} {message}
    </Notice>
  );
}
