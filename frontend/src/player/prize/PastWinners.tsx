import { Award, Hourglass, Minus } from "lucide-preact";
import { useConnection } from "@/api/useConnection";
import { site } from "@/boot";
import { formatDateRange } from "@/i18n";
import { common } from "@/i18n/common";
import { t } from "@/i18n/prize";
import { Badge } from "@/ui/Badge";
import { Card } from "@/ui/Card";
import { LoadMore } from "@/ui/LoadMore";
import { Loaded } from "@/ui/States";
import { PastPrizesQuery } from "./operations";

export function PastWinners() {
  const past = useConnection(PastPrizesQuery, { site: site.slug }, (data) => data.site?.pastPrizes);
  const list = (
    <ul class="plain-list stack prize-winners">
      {past.nodes.map(({ week, title, isDecided, winner }) => (
        <li key={week.startsOn} data-won={!!winner}>
          {winner ? <Award /> : isDecided ? <Minus /> : <Hourglass />}
          <div>
            <p class="row">
              {winner ? (
                <strong>
                  <bdi>{winner.displayName || t.gone}</bdi>
                </strong>
              ) : (
                <span>{isDecided ? t.noWinner : t.undecided}</span>
              )}
              {winner?.isViewer && <Badge tone="accent">{t.you}</Badge>}
              {winner && <span class="soft small">{common.points(winner.points)}</span>}
            </p>
            <p class="soft small">{formatDateRange(week.startsOn, week.endsOn)}</p>
            <bdi class="small">{title}</bdi>
          </div>
        </li>
      ))}
    </ul>
  );
  return (
    <Card title={t.past}>
      <Loaded query={past}>{() => (past.nodes.length ? list : <p class="soft">{t.noPast}</p>)}</Loaded>
      <LoadMore list={past} />
    </Card>
  );
}
