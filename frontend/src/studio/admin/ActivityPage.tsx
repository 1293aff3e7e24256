import { ChartColumn } from "lucide-preact";
import { useState } from "preact/hooks";
import { graphql, type ResultOf } from "@/api/graphql";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { formatDate, formatPercent } from "@/i18n";
import { common } from "@/i18n/common";
import { t } from "@/i18n/players";
import { Card } from "@/ui/Card";
import { Chart } from "@/ui/Chart";
import { Stat, Stats } from "@/ui/Stat";
import { EmptyState, Loaded } from "@/ui/States";
import { Tabs } from "@/ui/Tabs";
import { AdminPage } from "./AdminPage";

const ActivityQuery = graphql(`
  query Activity($site: String!, $days: Int!) {
    site(slug: $site) { activity(days: $days) { date playerCount accountCount returnRate inviteCount } }
  }
`);

const PERIODS = [7, 30, 90];

type Day = NonNullable<ResultOf<typeof ActivityQuery>["site"]>["activity"][number];

function Charts({ days }: { days: readonly Day[] }) {
  const total = (name: "playerCount" | "inviteCount") => days.reduce((sum, day) => sum + day[name], 0);
  const series = (name: Exclude<keyof Day, "date">) =>
    days.flatMap(({ date, [name]: value }) =>
      value === null ? [] : { label: formatDate(date, { day: "numeric", month: "numeric" }), value },
    );
  const today = days.at(-1);
  const returns = series("returnRate");
  if (!today || !(total("playerCount") + total("inviteCount")))
    return <EmptyState icon={ChartColumn} title={t.noPlay} />;
  return (
    <>
      <Card title={t.daily}>
        <Stats>
          <Stat label={t.today} value={today.playerCount} />
          <Stat label={t.accountsToday} value={today.accountCount} />
          <Stat label={t.usual} value={Math.round(total("playerCount") / days.length)} />
        </Stats>
        <Chart label={t.daily} points={series("playerCount")} />
        <p class="soft small">{t.dailyHint}</p>
      </Card>
      <Card title={t.returnRate}>
        {returns.length > 0 && <Chart label={t.returnRate} points={returns} max={1} format={formatPercent} />}
        <p class="soft small">
          {t.returnHint} {!returns.length && t.noReturn}
        </p>
      </Card>
      <Card title={t.invites}>
        <Chart label={t.invites} points={series("inviteCount")} />
      </Card>
    </>
  );
}

export default function ActivityPage() {
  const [days, setDays] = useState(30);
  const query = useQuery(ActivityQuery, { site: site.slug, days });
  const options = PERIODS.map((value) => ({ value, label: common.days(value) }));
  return (
    <AdminPage title={t.activity} actions={<Tabs label={t.period} value={days} options={options} onValue={setDays} />}>
      <Loaded query={query}>{({ site }) => <Charts days={site?.activity ?? []} />}</Loaded>
    </AdminPage>
  );
}
