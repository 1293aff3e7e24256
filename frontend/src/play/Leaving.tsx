import { t } from "@/i18n/play";
import { sitePath } from "@/routing";
import { LinkButton } from "@/ui/Button";
import { EmptyState } from "@/ui/States";
import { leaveSeat } from "./seat";

export const AnotherGame = ({ pin }: { pin: string }) => (
  <LinkButton href={sitePath("/play")} onClick={() => leaveSeat(pin)}>
    {t.another}
  </LinkButton>
);

export const Refused = ({ pin, message }: { pin: string; message: string }) => (
  <EmptyState level={1} title={message}>
    <AnotherGame pin={pin} />
  </EmptyState>
);
