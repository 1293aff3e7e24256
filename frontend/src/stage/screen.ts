import { graphql, type ResultOf } from "@/api/graphql";
import { useSubscription } from "@/api/live";
import { site } from "@/boot";
import { formatList, formatNumber, isolate } from "@/i18n";

const ScreenUpdated = graphql(`
  subscription Screen($key: String!, $site: String!) {
    stageScreenUpdated(key: $key) {
      shownTool
      wheel { title frame slots { label weight } restingPlace spin { id label slotIndex startingPlace startedAt endsAt } }
      dice { title dice { faceCount labels } roll { id faces { number label } total endsAt } }
      poll {
        title question options poll { closedAt voteCount options { label voteCount } }
        voteLink { url(site: $site) qrCodeUrl(site: $site) }
      }
    }
  }
`);

export type Screen = ResultOf<typeof ScreenUpdated>["stageScreenUpdated"];
export type Tool = Screen["shownTool"];

export const useScreen = (key: string) => useSubscription(ScreenUpdated, { key, site: site.slug });

export function rollText({
  faces,
  total,
}: {
  faces: readonly { number: number; label: string | null }[];
  total: number | null;
}) {
  const labels = faces.flatMap(({ label }) => (label ? isolate(label) : []));
  return formatList(total === null ? labels : [...labels, formatNumber(total)]);
}
