import type { ComponentChildren } from "preact";
import { resendConfirmation } from "@/api/auth";
import { useAction } from "@/api/mutate";
import { t } from "@/i18n/account";
import { common } from "@/i18n/common";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { toast } from "@/ui/Toast";

export async function sendConfirmation(email: string) {
  const outcome = await resendConfirmation(email);
  const { code, message } = outcome;
  // allauth refuses with a bare 403 while the last link is only minutes old.
  toast(code === "HTTP_403" ? common.tooMany : (message ?? t.resent), { tone: code ? "bad" : "plain" });
  return outcome;
}

/** Says that an address waits for its link to be opened, and offers the link again. */
export function ConfirmationNotice({ email, children }: { email: string; children: ComponentChildren }) {
  const resend = useAction(sendConfirmation);
  const action = (
    <Button size="small" busy={resend.busy} onClick={() => resend.run(email)}>
      {t.resend}
    </Button>
  );
  return (
    <Notice tone="warn" action={action}>
      {children}
    </Notice>
  );
}
