import "./PrizeLinks.css";
import { Gift, type LucideIcon, UserPlus } from "lucide-preact";
import { graphql } from "@/api/graphql";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { common } from "@/i18n/common";
import { t } from "@/i18n/prizeLinks";
import { sitePath } from "@/routing";

const PrizeLinksQuery = graphql(`
  query PrizeLinks($site: String!) { site(slug: $site) { invitePoints prize { title } viewerWins { isClaimed } } }
`);

interface TileProps {
  path: string;
  icon: LucideIcon;
  title: string;
  text: string;
  lit?: boolean;
}

const Tile = ({ path, icon: Icon, title, text, lit }: TileProps) => (
  <a href={sitePath(path)} data-lit={lit}>
    <Icon />
    <strong>{title}</strong>
    <bdi>{text}</bdi>
  </a>
);

/** The ways to the prize and to invites. They work before their details have loaded, and without them. */
export function PrizeLinks() {
  const details = useQuery(PrizeLinksQuery, { site: site.slug }).data?.site;
  const earns = details?.invitePoints ? t.earns(common.points(details.invitePoints)) : t.together;
  return (
    <div class="prize-links">
      {details?.viewerWins.some(({ isClaimed }) => !isClaimed) ? (
        <Tile path="/prize" icon={Gift} title={t.won} text={t.claim} lit />
      ) : (
        <Tile path="/prize" icon={Gift} title={t.prize} text={details?.prize.title || t.honour} />
      )}
      <Tile path="/invites" icon={UserPlus} title={t.invite} text={earns} />
    </div>
  );
}
