import "../audience/audience.css";
import { FerrisWheel, Layers } from "lucide-preact";
import { t } from "@/i18n/audience";
import { t as quizzes } from "@/i18n/quizzes";
import { sitePath } from "@/routing";
import { LinkButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Page } from "@/ui/Page";
import { Reconnecting } from "@/ui/Reconnecting";
import { ToolAction } from "../audience/ToolAction";
import { TOOLS, toolOf, useStage } from "../audience/tools";
import { GameList } from "../games/GameList";

export default function HomePage() {
  const stage = useStage().data?.stageUpdated;
  const cards = TOOLS.flatMap((tool) => {
    if (!stage || !toolOf(stage, tool).isPinned) return [];
    const name = tool === "WHEEL" && stage.wheel.raffle ? t.raffle : toolOf(stage, tool).selectedPreset.name;
    return (
      <Card
        key={tool}
        title={
          <>
            {t[tool]} · <bdi>{name}</bdi>
          </>
        }
      >
        <ToolAction stage={stage} tool={tool} />
      </Card>
    );
  });
  return (
    <Page title={t.home} lead={t.homeLead}>
      <Reconnecting />
      {cards.length > 0 && <div class="audience">{cards}</div>}
      <div class="audience">
        <Card title={t.quizzes}>
          <p class="soft">{t.quizzesText}</p>
          <LinkButton icon={Layers} href={sitePath("/host/quizzes")}>
            {quizzes.title}
          </LinkButton>
        </Card>
        <Card title={t.title}>
          <p class="soft">{t.toolsText}</p>
          <LinkButton icon={FerrisWheel} href={sitePath("/host/audience")}>
            {t.WHEEL} · {t.DICE} · {t.POLL}
          </LinkButton>
        </Card>
      </div>
      <GameList first={5} title={t.recentGames} />
    </Page>
  );
}
