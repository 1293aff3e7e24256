import { useState } from "preact/hooks";
import { resetPassword } from "@/api/auth";
import { useAction } from "@/api/mutate";
import { refreshSession } from "@/api/session";
import { t } from "@/i18n/auth";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Button, LinkButton } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { Notice } from "@/ui/Notice";
import { AuthCard } from "./AuthCard";
import { NewPasswordField } from "./fields";

export default function ResetPage({ secret }: { secret: string }) {
  const reset = useAction(resetPassword);
  const [isDone, setDone] = useState(false);
  async function save(password: string) {
    if (!(await reset.run(secret, password)).ok) return;
    // The new password has ended any session that this browser had.
    await refreshSession();
    setDone(true);
  }
  return (
    <AuthCard title={t.chooseTitle} footer={!isDone && <a href={sitePath("/reset")}>{t.newLink}</a>}>
      {isDone ? (
        <>
          <Notice tone="good">{t.passwordChanged}</Notice>
          <LinkButton variant="primary" href={sitePath("/sign-in")}>
            {common.signIn}
          </LinkButton>
        </>
      ) : (
        <Form action={reset} onSubmit={(value) => save(value("password"))}>
          <NewPasswordField label={t.newPassword} />
          <Button type="submit" variant="primary" size="large" busy={reset.busy}>
            {t.savePassword}
          </Button>
        </Form>
      )}
    </AuthCard>
  );
}
