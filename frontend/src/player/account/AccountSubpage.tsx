import type { ComponentChildren } from "preact";
import { session, type Viewer } from "@/api/session";
import { t } from "@/i18n/account";
import { sitePath } from "@/routing";
import { Page } from "@/ui/Page";
import { SignInNeeded } from "@/ui/SignInNeeded";
import { Loaded } from "@/ui/States";

export const backToAccount = () => ({ href: sitePath("/account"), label: t.title });

/** A page under Account that a guest must sign in for. */
export function AccountSubpage({
  title,
  children,
}: {
  title: string;
  children: (viewer: Viewer) => ComponentChildren;
}) {
  return (
    <Page title={title} back={backToAccount()}>
      <Loaded query={session.value}>
        {({ viewer }) => (viewer ? children(viewer) : <SignInNeeded level={2} title={t.signInFirst} />)}
      </Loaded>
    </Page>
  );
}
