import { Flame } from "lucide-preact";
import { useSubscription } from "@/api/live";
import { Countdown } from "@/games/Countdown";
import { Leaders } from "@/games/Leaders";
import { SlideHead } from "@/games/SlideHead";
import { t } from "@/i18n/play";
import { useTitle } from "@/routing";
import { Badge } from "@/ui/Badge";
import { Reconnecting } from "@/ui/Reconnecting";
import { Stat, Stats } from "@/ui/Stat";
import { Loading } from "@/ui/States";
import { Answering } from "./Answering";
import { Ballot, Ideas } from "./Brainstorm";
import { AnotherGame, Refused } from "./Leaving";
import { Middle } from "./Middle";
import { type Self, SelfUpdated, type Stage, StageUpdated } from "./operations";
import { Verdict } from "./Verdict";

function Standing({ self }: { self: Self }) {
  return (
    <>
      {self.streak > 1 && (
        <Badge tone="warn" icon={Flame}>
          {t.streak(self.streak)}
        </Badge>
      )}
      <Stats>
        <Stat label={t.score} value={self.score} />
        {self.rank && <Stat label={t.rank} value={self.rank} />}
        {self.teamRank && <Stat label={t.teamRank} value={self.teamRank} />}
      </Stats>
      {self.rival && self.pointsBehind && <p class="soft">{t.behind(self.pointsBehind, self.rival)}</p>}
    </>
  );
}

function Phase({ pin, ticket, stage, self }: { pin: string; ticket: string; stage: Stage; self: Self }) {
  const { phase, slide } = stage;
  if (phase === "FINISHED") {
    return (
      <Middle title={t.gameOver}>
        <Standing self={{ ...self, streak: 0 }} />
        <Leaders leaders={stage.leaders} ownId={self.id} />
        <AnotherGame pin={pin} />
      </Middle>
    );
  }
  if (!slide) return <Middle title={t.youAreIn} text={t.watchScreen} />;
  if (phase === "PREVIEW")
    return (
      <>
        <SlideHead slide={slide} />
        <p class="soft centered">{t.getReady}</p>
      </>
    );
  const own = self.position === slide.position ? self : null;
  const turn = { ticket, slide, stage, own };
  if (phase === "VOTING") return <Ballot key={slide.id} {...turn} />;
  if (phase === "ANSWERING" && slide.kind === "BRAINSTORM") return <Ideas key={slide.id} {...turn} />;
  if (phase === "ANSWERING")
    return (
      <Answering key={slide.id} ticket={ticket} slide={slide} scoring={stage.scoring} stored={own?.answer ?? null} />
    );
  // One who joined after the slide closed has no result, and anyone's may come a moment after the reveal.
  if (self.lastResult?.position !== slide.position) return <Middle title={t.getReady} />;
  return (
    <Verdict result={self.lastResult} reveal={stage.reveal}>
      <Standing self={self} />
    </Verdict>
  );
}

export function LiveGame({ pin, ticket }: { pin: string; ticket: string }) {
  const shared = useSubscription(StageUpdated, { ticket });
  const own = useSubscription(SelfUpdated, { ticket });
  const [stage, self] = [shared.data?.gameUpdated, own.data?.participantUpdated];
  useTitle(stage?.title);
  if (shared.error?.kind === "refused") return <Refused pin={pin} message={shared.error.message} />;
  if (!stage || !self)
    return (
      <>
        <Reconnecting />
        <Loading />
      </>
    );
  return (
    <>
      <header class="play-bar">
        <div>
          <b>
            <bdi>{self.nickname}</bdi>
          </b>
          {self.team && (
            <p class="soft small">
              <bdi>{self.team.name}</bdi>
            </p>
          )}
        </div>
        {stage.slide && <span class="soft">{t.slideOf(stage.slide.position, stage.slideCount)}</span>}
        {["PREVIEW", "ANSWERING", "VOTING"].includes(stage.phase) && <Countdown {...stage} />}
      </header>
      <Reconnecting />
      <Phase pin={pin} ticket={ticket} stage={stage} self={self} />
    </>
  );
}
