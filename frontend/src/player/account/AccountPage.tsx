import "./AccountPage.css";
import { LogOut, UserRound } from "lucide-preact";
import { resendConfirmation, signOut } from "@/api/auth";
import { useAction } from "@/api/mutate";
import { accountChanged, session, type Viewer } from "@/api/session";
import { isolate } from "@/i18n";
import { t } from "@/i18n/account";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { Badge } from "@/ui/Badge";
import { Button, LinkButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Loaded } from "@/ui/States";
import { Tabs } from "@/ui/Tabs";
import { toast } from "@/ui/Toast";
import { setTheme, theme } from "@/ui/theme";
import { PasswordChange } from "./PasswordChange";
import { Record } from "./Record";

function Profile({ viewer }: { viewer: Viewer | null }) {
  return (
    <Card class="profile">
      <div class="profile-head">
        <span class="profile-initial" aria-hidden="true">
          {viewer ? [...viewer.displayName][0] : <UserRound />}
        </span>
        <div>
          <h2>
            <bdi>{viewer?.displayName ?? t.guest}</bdi>
          </h2>
          {viewer && (
            <p class="soft small">
              <bdi>{viewer.username}</bdi> · <bdi>{viewer.email}</bdi>
            </p>
          )}
          {viewer?.isEditor && <Badge tone="accent">{viewer.isAdmin ? t.admin : t.editor}</Badge>}
        </div>
      </div>
      <Record />
      {!viewer && (
        <>
          <p>{t.guestText}</p>
          <div class="grid tight">
            <LinkButton variant="primary" href={sitePath("/register")}>
              {common.register}
            </LinkButton>
            <LinkButton href={sitePath("/sign-in")}>{common.signIn}</LinkButton>
          </div>
        </>
      )}
    </Card>
  );
}

function Unconfirmed({ email }: { email: string }) {
  const resend = useAction(resendConfirmation);
  async function send() {
    const { code, message } = await resend.run(email);
    // allauth refuses with a bare 403 while the last link is only minutes old.
    toast(code === "HTTP_403" ? common.tooMany : (message ?? t.resent), { tone: code ? "bad" : "plain" });
  }
  const action = (
    <Button size="small" busy={resend.busy} onClick={send}>
      {t.resend}
    </Button>
  );
  return (
    <Notice tone="warn" action={action}>
      {t.unconfirmed(isolate(email))}
    </Notice>
  );
}

function Appearance() {
  const options = (["auto", "light", "dark"] as const).map((value) => ({ value, label: t[value] }));
  return (
    <Card
      title={t.appearance}
      actions={<Tabs label={t.appearance} value={theme.value} onValue={setTheme} options={options} />}
    />
  );
}

function SignOut() {
  const leave = useAction(async () => {
    const outcome = await signOut();
    if (outcome.message) toast(outcome.message, { tone: "bad" });
    return outcome.ok ? accountChanged(sitePath("/")) : outcome;
  });
  return (
    <Button variant="danger" busy={leave.busy} onClick={() => leave.run()}>
      <LogOut class="mirrored" />
      {t.signOut}
    </Button>
  );
}

export default function AccountPage() {
  return (
    <Page title={t.title}>
      <Loaded query={session.value}>
        {({ viewer }) => (
          <>
            {viewer?.isBanned && <Notice tone="warn">{t.banned}</Notice>}
            {viewer?.needsEmailConfirmation && <Unconfirmed email={viewer.email} />}
            <Profile viewer={viewer} />
            <Appearance />
            {viewer && (
              <div class="grid tight">
                <PasswordChange />
                <SignOut />
              </div>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
