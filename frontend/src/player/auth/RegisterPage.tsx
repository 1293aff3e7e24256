import { signUp } from "@/api/auth";
import { t } from "@/i18n/auth";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { AuthCard } from "./AuthCard";
import { EmailField, NewPasswordField, UsernameField } from "./fields";
import { ProviderSignIn } from "./Providers";
import { useEntry } from "./useEntry";

export default function RegisterPage() {
  const entry = useEntry((value) =>
    signUp({
      username: value("username").trim(),
      display_name: value("display_name"),
      email: value("email"),
      password: value("password"),
    }),
  );
  const footer = (
    <>
      {t.haveAccount} <a href={sitePath(`/sign-in${location.search}`)}>{common.signIn}</a>
    </>
  );
  return (
    <AuthCard title={common.register} lead={t.registerLead} footer={footer}>
      <Form action={entry} onSubmit={entry.run}>
        <UsernameField />
        <TextField name="display_name" label={t.displayName} optional maxLength={40} autocomplete="nickname" />
        <EmailField hint={t.emailHint} />
        <NewPasswordField />
        <Button type="submit" variant="primary" size="large" busy={entry.busy}>
          {common.register}
        </Button>
      </Form>
      <ProviderSignIn />
    </AuthCard>
  );
}
