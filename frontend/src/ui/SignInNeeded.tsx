import { UserRound } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { common } from "@/i18n/common";
import { sitePath } from "@/routing";
import { LinkButton } from "./Button";
import { EmptyState } from "./States";

/** In place of what needs an account. Either way in leads back to this page. */
export function SignInNeeded({ title, text, level = 1 }: { title: string; text?: string; level?: 1 | 2 }) {
  const next = `?next=${encodeURIComponent(useLocation().url)}`;
  return (
    <EmptyState level={level} icon={UserRound} title={title} text={text}>
      <LinkButton variant="primary" href={sitePath(`/sign-in${next}`)}>
        {common.signIn}
      </LinkButton>
      <LinkButton href={sitePath(`/register${next}`)}>{common.register}</LinkButton>
    </EmptyState>
  );
}
