import { session } from "@/api/session";
import { common } from "@/i18n/common";
import { t } from "@/i18n/workspace";
import { SignInNeeded } from "@/ui/SignInNeeded";
import { EmptyState, Loaded } from "@/ui/States";
import { Workspace } from "@/ui/Workspace";
import { routes } from "./routes";

export default function HostPart() {
  return (
    <Loaded query={session.value}>
      {({ viewer }) =>
        viewer?.canHost ? (
          <Workspace name={common.host} base="/host" routes={routes} />
        ) : (
          <Workspace name={common.host} base="/host" routes={[]}>
            {viewer ? (
              <EmptyState level={1} title={t.notAHostTitle} text={t.notAHost} />
            ) : (
              <SignInNeeded title={t.hostTitle} text={t.hostSignIn} />
            )}
          </Workspace>
        )
      }
    </Loaded>
  );
}
