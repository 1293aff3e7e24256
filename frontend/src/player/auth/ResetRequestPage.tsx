import { useState } from "preact/hooks";
import { requestReset } from "@/api/auth";
import { useAction } from "@/api/mutate";
import { isolate } from "@/i18n";
import { t } from "@/i18n/auth";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { AuthCard } from "./AuthCard";
import { EmailField } from "./fields";

export default function ResetRequestPage() {
  const reset = useAction(requestReset);
  const [sentTo, setSentTo] = useState<string>();
  async function send(email: string) {
    if ((await reset.run(email)).ok) setSentTo(email);
  }
  return (
    <AuthCard title={t.resetTitle} lead={t.resetLead} footer={<a href={sitePath("/sign-in")}>{common.signIn}</a>}>
      {sentTo ? (
        <Notice tone="good">{t.linkSent(isolate(sentTo))}</Notice>
      ) : (
        <Form action={reset} onSubmit={(value) => send(value("email"))}>
          <EmailField />
          <Button type="submit" variant="primary" size="large" busy={reset.busy}>
            {t.sendLink}
          </Button>
        </Form>
      )}
    </AuthCard>
  );
}
