import { t } from "@/i18n/prizeEditor";
import { Badge } from "@/ui/Badge";
import type { Contest } from "./operations";

const TONES = { WAITING: "plain", PROPOSED: "warn", AWARDED: "info", COMPLETE: "good", NO_WINNER: "plain" } as const;

export const ContestBadge = ({ state }: Pick<Contest, "state">) => <Badge tone={TONES[state]}>{t[state]}</Badge>;
