import { useState } from "preact/hooks";
import { session } from "@/api/session";
import { useConnection } from "@/api/useConnection";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { formatDateRange } from "@/i18n";
import { common } from "@/i18n/common";
import { t } from "@/i18n/prizeEditor";
import { sitePath } from "@/routing";
import { Badge } from "@/ui/Badge";
import { Button, LinkButton } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { LoadMore } from "@/ui/LoadMore";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Row, Rows } from "@/ui/Rows";
import { Loaded } from "@/ui/States";
import { ContestBadge } from "./ContestBadge";
import { type ComingPrize, ComingPrizesQuery, ContestsQuery } from "./operations";
import { PrizeDialog } from "./PrizeDialog";

const WEEKS_AT_A_TIME = 4;
const MOST_WEEKS = 52;

function StarterNotice() {
  const isAdmin = session.value.data?.viewer?.isAdmin;
  const link = (
    <LinkButton size="small" href={sitePath("/studio/settings")}>
      {t.settings}
    </LinkButton>
  );
  return (
    <Notice tone="warn" action={isAdmin && link}>
      {t.starter} {!isAdmin && t.starterAskAdmin}
    </Notice>
  );
}

function ComingWeeks() {
  const [count, setCount] = useState(WEEKS_AT_A_TIME);
  const [edited, setEdited] = useState<ComingPrize>();
  const query = useQuery(ComingPrizesQuery, { site: site.slug, count }, { keepPrevious: true });
  const row = (prize: ComingPrize, place: number) => (
    <Row
      key={prize.startsOn}
      action={
        <Button size="small" onClick={() => setEdited(prize)}>
          {prize.title ? common.edit : t.set}
        </Button>
      }
    >
      <p class="row soft small">
        {formatDateRange(prize.startsOn, prize.endsOn)}
        {place === 0 && <Badge tone="accent">{t.thisWeek}</Badge>}
      </p>
      {prize.title ? (
        <strong>
          <bdi>{prize.title}</bdi>
        </strong>
      ) : (
        t.honour
      )}
    </Row>
  );
  return (
    <Card title={t.coming}>
      <Loaded query={query}>
        {({ site }) => (
          <>
            {site?.drawsStarterQuestions && site.comingPrizes.some(({ title }) => title) && <StarterNotice />}
            <Rows>{site?.comingPrizes.map(row)}</Rows>
            {count < MOST_WEEKS && (
              <Button variant="ghost" busy={query.loading} onClick={() => setCount(count + WEEKS_AT_A_TIME)}>
                {common.loadMore}
              </Button>
            )}
          </>
        )}
      </Loaded>
      {edited && <PrizeDialog prize={edited} onChanged={query.refetch} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}

function EndedWeeks() {
  const contests = useConnection(ContestsQuery, { site: site.slug }, (data) => data.site?.contests);
  const rows = contests.nodes.map(({ week, state, title, candidate }) => (
    <Row
      key={week.startsOn}
      action={
        <LinkButton
          size="small"
          variant={state === "PROPOSED" ? "primary" : "secondary"}
          href={sitePath(`/studio/prizes/${week.startsOn}`)}
        >
          {state === "PROPOSED" ? t.review : t.open}
        </LinkButton>
      }
    >
      <p class="row soft small">
        {formatDateRange(week.startsOn, week.endsOn)} <ContestBadge state={state} />
      </p>
      {candidate && (
        <strong>
          <bdi>{candidate.displayName || t.gone}</bdi> ·{" "}
        </strong>
      )}
      <bdi>{title || t.honour}</bdi>
    </Row>
  ));
  return (
    <Card title={t.ended}>
      <Loaded query={contests}>{() => (rows.length ? <Rows>{rows}</Rows> : <p class="soft">{t.noneEnded}</p>)}</Loaded>
      <LoadMore list={contests} />
    </Card>
  );
}

export default function PrizesPage() {
  return (
    <Page title={t.title} lead={t.lead}>
      <ComingWeeks />
      <EndedWeeks />
    </Page>
  );
}
