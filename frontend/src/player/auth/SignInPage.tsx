import { signIn } from "@/api/auth";
import { t } from "@/i18n/auth";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { PasswordField, TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { AuthCard } from "./AuthCard";
import { ProviderSignIn } from "./Providers";
import { useEntry } from "./useEntry";

export default function SignInPage() {
  const entry = useEntry((value) => signIn(value("login").trim(), value("password")));
  const footer = (
    <>
      {t.newHere} <a href={sitePath(`/register${location.search}`)}>{common.register}</a>
    </>
  );
  return (
    <AuthCard title={common.signIn} lead={t.signInLead} footer={footer}>
      <Form action={entry} onSubmit={entry.run}>
        <TextField
          name="login"
          label={t.login}
          autocomplete="username"
          autocapitalize="none"
          spellcheck={false}
          required
        />
        <PasswordField name="password" label={t.password} autocomplete="current-password" />
        <Button type="submit" variant="primary" size="large" busy={entry.busy}>
          {common.signIn}
        </Button>
      </Form>
      <a class="centered small" href={sitePath("/reset")}>
        {t.forgot}
      </a>
      <ProviderSignIn />
    </AuthCard>
  );
}
