import { Award, CalendarCheck, Flame, Star } from "lucide-preact";
import { graphql } from "@/api/graphql";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { t } from "@/i18n/account";
import { common } from "@/i18n/common";
import { Progress } from "@/ui/Progress";
import { Stat, Stats } from "@/ui/Stat";
import { Loaded } from "@/ui/States";

const RecordQuery = graphql(`
  query PlayerRecord($site: String!) {
    site(slug: $site) { streakBonusDays streakBonusPoints player { points flame bestFlame playStreak } }
  }
`);

/** The viewer's points and streaks on this site. */
export function Record() {
  return (
    <Loaded query={useQuery(RecordQuery, { site: site.slug })}>
      {({ site }) => {
        if (!site?.player) return null;
        const { player, streakBonusDays, streakBonusPoints } = site;
        const played = player.playStreak % streakBonusDays;
        const bonusIn = t.bonusIn(common.days(streakBonusDays - played), common.points(streakBonusPoints));
        return (
          <>
            <Stats>
              <Stat label={t.points} icon={Star} value={player.points} />
              <Stat label={t.flame} icon={Flame} value={player.flame} />
              <Stat label={t.bestFlame} icon={Award} value={player.bestFlame} />
              <Stat label={t.playStreak} icon={CalendarCheck} value={player.playStreak} />
            </Stats>
            {streakBonusPoints > 0 && (
              <div class="stack tight">
                <Progress label={bonusIn} value={played} max={streakBonusDays} />
                <p class="soft small">{bonusIn}</p>
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
