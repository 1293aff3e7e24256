import { signIn } from "@/api/auth";
import { graphql } from "@/api/graphql";
import { mutate, useAction } from "@/api/mutate";
import { accountChanged } from "@/api/session";
import { t } from "@/i18n/auth";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { AuthCard } from "./AuthCard";
import { EmailField, NewPasswordField, UsernameField } from "./fields";

const AdminCreate = graphql(`
  mutation AdminCreate($input: AdminCreateInput!) { adminCreate(input: $input) { errors { code field message } } }
`);

export default function SetupPage() {
  const setup = useAction(async (value: (name: string) => string) => {
    const token = new URLSearchParams(location.search).get("token") ?? "";
    const input = { token, username: value("username").trim(), email: value("email"), password: value("password") };
    const created = await mutate(AdminCreate, { input });
    if (!created.ok) return created;
    const { ok } = await signIn(input.username, input.password);
    return accountChanged(sitePath(ok ? "/studio/" : "/sign-in"));
  });
  return (
    <AuthCard title={t.setupTitle} lead={t.setupLead}>
      <Form action={setup} onSubmit={setup.run}>
        <UsernameField />
        <EmailField />
        <NewPasswordField />
        <Button type="submit" variant="primary" size="large" busy={setup.busy}>
          {t.createAdmin}
        </Button>
      </Form>
    </AuthCard>
  );
}
