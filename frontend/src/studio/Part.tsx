import { session } from "@/api/session";
import { common } from "@/i18n/common";
import { t } from "@/i18n/workspace";
import { Bare } from "@/ui/Bare";
import { SignInNeeded } from "@/ui/SignInNeeded";
import { Loaded, NotFound } from "@/ui/States";
import { Workspace } from "@/ui/Workspace";
import { routes } from "./routes";

export default function StudioPart() {
  return (
    <Loaded query={session.value}>
      {({ viewer, canEdit }) =>
        canEdit ? (
          <Workspace name={common.studio} base="/studio" routes={routes} />
        ) : (
          <Bare>{viewer ? <NotFound /> : <SignInNeeded title={t.signInTitle} />}</Bare>
        )
      }
    </Loaded>
  );
}
