import "./games.css";
import { Flame } from "lucide-preact";
import { formatNumber } from "@/i18n";
import { t } from "@/i18n/play";
import type { Leader } from "./fragments";

export function Leaders({
  leaders,
  ownId,
  showsGain,
}: {
  leaders: readonly Leader[];
  ownId?: string;
  showsGain?: boolean;
}) {
  return (
    <ol class="leaders plain-list">
      {leaders.map(({ id, rank, name, streak, score, lastPoints }, place) => (
        <li key={id} aria-current={id === ownId || undefined} style={{ "--place": place }}>
          <span class="leaders-rank numeric">{formatNumber(rank)}</span>
          <bdi>{name}</bdi>
          {showsGain && streak > 1 && (
            <small>
              <Flame /> {t.streak(streak)}
            </small>
          )}
          <span class="leaders-gain numeric" dir="ltr">
            {showsGain && lastPoints > 0 && `+${formatNumber(lastPoints)}`}
          </span>
          <b class="numeric">{formatNumber(score)}</b>
        </li>
      ))}
    </ol>
  );
}
