import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { formatDateRange } from "@/i18n";
import { t } from "@/i18n/prizeEditor";
import { sitePath } from "@/routing";
import { Badge } from "@/ui/Badge";
import { Card } from "@/ui/Card";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Row, Rows } from "@/ui/Rows";
import { Loaded, NotFound } from "@/ui/States";
import { CandidateCard } from "./CandidateCard";
import { ContestBadge } from "./ContestBadge";
import { Evidence } from "./Evidence";
import { type Contest, ContestQuery } from "./operations";

const PassedOver = ({ candidates }: { candidates: Contest["passedOver"] }) => (
  <Card title={t.passedOver}>
    <Rows>
      {candidates.map(({ id, displayName, state, reason, editorName }) => (
        <Row key={id} action={<Badge tone="bad">{state === "FORFEITED" ? t.FORFEITED : t.DISQUALIFIED}</Badge>}>
          <strong>
            <bdi>{displayName || t.gone}</bdi>
          </strong>
          <p class="soft small">
            <bdi>{editorName}</bdi>
            {editorName && reason && ": "}
            <bdi>{reason}</bdi>
          </p>
        </Row>
      ))}
    </Rows>
  </Card>
);

export default function ContestPage({ week }: { week: string }) {
  const query = useQuery(ContestQuery, { site: site.slug, week });
  return (
    <Loaded query={query}>
      {({ site }) => {
        if (!site?.contest) return <NotFound />;
        const { week, title, state, candidate, passedOver, hasAddresses } = site.contest;
        return (
          <Page
            title={formatDateRange(week.startsOn, week.endsOn)}
            lead={<bdi>{title || t.honour}</bdi>}
            actions={<ContestBadge state={state} />}
            back={{ href: sitePath("/studio/prizes"), label: t.title }}
          >
            {candidate ? (
              <>
                <CandidateCard key={candidate.id} candidate={candidate} state={state} onChanged={query.refetch} />
                <Evidence candidate={candidate} hasAddresses={hasAddresses} />
              </>
            ) : (
              <Notice>{state === "WAITING" ? t.waiting : t.noWinner}</Notice>
            )}
            {passedOver.length > 0 && <PassedOver candidates={passedOver} />}
          </Page>
        );
      }}
    </Loaded>
  );
}
