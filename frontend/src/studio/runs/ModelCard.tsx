import "./runs.css";
import { FlaskConical, ListChecks } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import type { ResultOf } from "@/api/graphql";
import { useMutation } from "@/api/mutate";
import { usePolling } from "@/api/usePolling";
import { site } from "@/boot";
import { formatMoment, formatNumber } from "@/i18n";
import { t } from "@/i18n/runs";
import { sitePath } from "@/routing";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Notice } from "@/ui/Notice";
import { Progress } from "@/ui/Progress";
import { Stat, Stats } from "@/ui/Stat";
import { ModelCheckStart, type ModelState, RunCatchUp } from "./operations";

type State = ResultOf<typeof ModelState>;

const outOf = (part: number, whole: number) => t.outOf(formatNumber(part), formatNumber(whole));

export function ModelCard({ state, refetch }: { state: State; refetch: () => Promise<void> }) {
  const { writer, reviewer, tokensToday, dailyTokenCap, lastFault, check } = state.modelState;
  const unreviewed = state.site?.unreviewedCount ?? 0;
  const [startCheck, catchUp] = [useMutation(ModelCheckStart), useMutation(RunCatchUp)];
  const isChecking = !!check && !check.finishedAt;
  const { route } = useLocation();
  usePolling(refetch, isChecking);

  async function review() {
    const { payload } = await catchUp.run({ site: site.slug });
    if (payload?.run) route(sitePath(`/studio/runs/${payload.run.id}`));
  }

  if (!reviewer) {
    return (
      <Card class="model-card" title={t.model} actions={<Badge>{t.notSetUp}</Badge>}>
        <p>{t.withoutModel}</p>
        <p class="soft">{t.howToConnect}</p>
        <code dir="ltr">FAWAZEER_MODEL=provider:model</code>
      </Card>
    );
  }
  const trouble = tokensToday >= dailyTokenCap ? t.capSpent : lastFault;
  const refusal = startCheck.errors[0] ?? catchUp.errors[0];
  return (
    <Card
      class="model-card"
      title={t.model}
      actions={<Badge tone={trouble ? "bad" : "good"}>{trouble ? t.inTrouble : t.setUp}</Badge>}
    >
      {trouble && <Notice tone="warn">{trouble}</Notice>}
      <dl class="model-facts">
        <dt>{t.writer}</dt>
        <dd>
          <bdi>{writer ?? t.notSetUp}</bdi>
        </dd>
        <dt>{t.reviewer}</dt>
        <dd>
          <bdi>{reviewer}</bdi>
        </dd>
        <dt>{t.tokensToday}</dt>
        <dd>{outOf(tokensToday, dailyTokenCap)}</dd>
      </dl>
      <Progress label={t.tokensToday} value={Math.min(tokensToday, dailyTokenCap)} max={dailyTokenCap} />
      {check && <Check check={check} />}
      {refusal && <Notice tone="bad">{refusal.message}</Notice>}
      <Button
        icon={FlaskConical}
        busy={startCheck.busy || isChecking}
        onClick={() => startCheck.run({ site: site.slug }).then(refetch)}
      >
        {isChecking ? t.checkGoing : t.check}
      </Button>
      {!check && <p class="soft">{t.aboutCheck}</p>}
      {unreviewed > 0 && (
        <>
          <p>{t.unreviewed(formatNumber(unreviewed))}</p>
          <Button icon={ListChecks} busy={catchUp.busy} onClick={review}>
            {t.catchUp}
          </Button>
        </>
      )}
    </Card>
  );
}

function Check({ check }: { check: NonNullable<State["modelState"]["check"]> }) {
  if (check.fault) return <Notice tone="bad">{t.checkFailed(check.fault)}</Notice>;
  return (
    <div class="stack tight">
      <Stats>
        <Stat label={t.caught} value={outOf(check.caught, check.faulty)} />
        <Stat label={t.falseFlags} value={outOf(check.falseFlags, check.sound)} />
      </Stats>
      <p class="soft" role="status">
        {check.finishedAt && t.checkedAt(formatMoment(check.finishedAt))}{" "}
        {check.unanswered > 0 && t.unanswered(formatNumber(check.unanswered))}
      </p>
    </div>
  );
}
