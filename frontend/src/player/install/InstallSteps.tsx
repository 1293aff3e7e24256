import "./InstallSteps.css";
import { Download, Share, SquarePlus } from "lucide-preact";
import { t } from "@/i18n/install";
import { Button } from "@/ui/Button";
import { install, isIos } from "./installing";
import { offer } from "./offer";

/** A button where the browser offers one, and else the way by hand. */
export function InstallSteps() {
  if (offer.value) {
    return (
      <Button icon={Download} onClick={install}>
        {t.install}
      </Button>
    );
  }
  if (!isIos) return <p class="soft small">{t.byMenu}</p>;
  return (
    <ol class="install-steps">
      <li>
        <Share /> {t.iosShare}
      </li>
      <li>
        <SquarePlus /> {t.iosAdd}
      </li>
    </ol>
  );
}
