import { t } from "@/i18n/games";
import { Page } from "@/ui/Page";
import { GameList } from "./GameList";

export default function GamesPage() {
  return (
    <Page title={t.title}>
      <GameList first={30} />
    </Page>
  );
}
