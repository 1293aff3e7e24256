import { mutate, useAction } from "@/api/mutate";
import { formatList, formatNumber, isolate } from "@/i18n";
import { t } from "@/i18n/audience";
import { rollText } from "@/stage/screen";
import { act } from "@/ui/act";
import { Button } from "@/ui/Button";
import { PollClose, PollOpen, Roll, Spin, type Stage, StageResultsClear } from "./operations";
import { ICONS, type ToolProps, useIsBusy } from "./tools";

const RESULTS_LISTED = 8;

function pollText({ question, options }: Stage["poll"]["polls"][number]) {
  return `${isolate(question)} ${formatList(options.map(({ label, voteCount }) => `${isolate(label)}: ${formatNumber(voteCount)}`))}`;
}

/** A tool's one button and its recent results. `before` says whether it may go ahead. */
export function ToolAction({ stage, tool, before }: ToolProps & { before?: () => Promise<boolean> }) {
  const isBusy = useIsBusy({ stage, tool });
  const { verb, send, results } = {
    WHEEL: { verb: t.spin, send: () => mutate(Spin, {}), results: stage.wheel.spins.map(({ label }) => label) },
    DICE: { verb: t.roll, send: () => mutate(Roll, {}), results: stage.dice.rolls.map(rollText) },
    POLL: {
      verb: isBusy ? t.close : t.open,
      send: () => (isBusy ? mutate(PollClose, {}) : mutate(PollOpen, {})),
      results: stage.poll.polls.map(pollText),
    },
  }[tool];
  const action = useAction(() => act(send()));
  // The newest is no result until the audience has seen it.
  const shown = results.slice(Number(isBusy)).slice(0, RESULTS_LISTED);
  return (
    <>
      <Button
        variant="primary"
        size="large"
        icon={ICONS[tool]}
        busy={action.busy || (isBusy && tool !== "POLL")}
        onClick={async () => (!before || (await before())) && action.run()}
      >
        {verb}
      </Button>
      <div class="stack tight">
        <div class="row spread">
          <h3>{t.results}</h3>
          <Button
            size="small"
            variant="ghost"
            disabled={isBusy || !shown.length}
            onClick={() => act(mutate(StageResultsClear, { input: { tool } }))}
          >
            {t.clear}
          </Button>
        </div>
        {shown.length ? (
          <ol class="audience-results plain-list">
            {shown.map((text, place) => (
              <li key={place}>
                <bdi>{text}</bdi>
              </li>
            ))}
          </ol>
        ) : (
          <p class="soft small">{t.noResults}</p>
        )}
      </div>
    </>
  );
}
