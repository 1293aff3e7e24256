import { WifiOff } from "lucide-preact";
import { isReconnecting } from "@/api/live";
import { t } from "@/i18n/fields";
import { Notice } from "./Notice";

export const Reconnecting = () =>
  isReconnecting.value ? (
    <Notice tone="warn" icon={WifiOff}>
      {t.reconnecting}
    </Notice>
  ) : null;
