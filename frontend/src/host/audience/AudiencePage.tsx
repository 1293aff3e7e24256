import "./audience.css";
import { MonitorUp, Pin, PinOff } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import { mutate } from "@/api/mutate";
import { t } from "@/i18n/audience";
import { StageView } from "@/stage/StageView";
import { useScreen } from "@/stage/screen";
import { act } from "@/ui/act";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { TextField } from "@/ui/Field";
import { Notice } from "@/ui/Notice";
import { Page } from "@/ui/Page";
import { Reconnecting } from "@/ui/Reconnecting";
import { SaveStatus, SaveTrouble } from "@/ui/SaveStatus";
import { Loaded } from "@/ui/States";
import { Tabs } from "@/ui/Tabs";
import { DiceEditor, tidyDie } from "./DiceEditor";
import { Links } from "./Links";
import { DicePresetUpdate, PollPresetUpdate, StageToolPin, StageToolShow, WheelPresetUpdate } from "./operations";
import { PollEditor } from "./PollEditor";
import { Presets } from "./Presets";
import { Raffle, RaffleButton } from "./Raffle";
import { ToolAction } from "./ToolAction";
import { TOOLS, type ToolProps, toolOf, useIsBusy, useStage } from "./tools";
import { type Editing, usePreset } from "./usePreset";
import { WheelEditor } from "./WheelEditor";

type Named = Editing<{ id: string; name: string; title: string }>;
type Naming = Pick<Named, "value" | "type" | "commit"> & { saver: Omit<Named["saver"], "save"> };
type DeskProps = ToolProps & { editing: Naming; instead?: ComponentChildren; children: ComponentChildren };

function Desk({ stage, tool, editing: { value, type, commit, saver }, instead, children }: DeskProps) {
  const screen = useScreen(stage.screenKey).data?.stageScreenUpdated;
  const isBusy = useIsBusy({ stage, tool });
  const { isPinned } = toolOf(stage, tool);
  function saved() {
    commit();
    return saver.flush();
  }
  return (
    <div class="audience">
      <div class="stack">
        <Card>
          <section class="audience-preview sky" aria-label={t.preview}>
            {screen && <StageView screen={screen} tool={tool} />}
          </section>
          <ToolAction stage={stage} tool={tool} before={saved} />
          <div class="row">
            <Button
              size="small"
              icon={isPinned ? PinOff : Pin}
              onClick={() => act(mutate(StageToolPin, { input: { tool, isPinned: !isPinned } }))}
            >
              {isPinned ? t.unpin : t.pin}
            </Button>
            {stage.shownTool !== tool && (
              <Button size="small" icon={MonitorUp} onClick={() => act(mutate(StageToolShow, { input: { tool } }))}>
                {t.show}
              </Button>
            )}
            {tool === "WHEEL" && <RaffleButton />}
          </div>
        </Card>
        <Links stage={stage} tool={tool} />
      </div>
      <Card title={instead ? t.raffle : t[tool]} actions={<SaveStatus saver={saver} />}>
        <div class="audience-trouble">
          <SaveTrouble saver={saver} />
        </div>
        {isBusy && tool === "POLL" && <Notice>{t.pollOpen}</Notice>}
        <fieldset class="stack" disabled={isBusy} title={isBusy && tool !== "POLL" ? t.busy : undefined}>
          {instead || (
            <>
              <Presets stage={stage} tool={tool} before={saved} />
              <div class="grid" style={{ "--column": "12rem" }}>
                <TextField
                  label={t.name}
                  name="presetName"
                  hint={t.nameHint}
                  maxLength={60}
                  value={value.name}
                  onValue={(name) => type({ name })}
                  onBlur={commit}
                />
                <TextField
                  label={t.screenTitle}
                  name="screenTitle"
                  maxLength={80}
                  value={value.title}
                  onValue={(title) => type({ title })}
                  onBlur={commit}
                />
              </div>
              {children}
            </>
          )}
        </fieldset>
      </Card>
    </div>
  );
}

function WheelDesk(props: ToolProps) {
  const { wheel } = props.stage;
  const editing = usePreset(wheel.selectedPreset, (input) => mutate(WheelPresetUpdate, { input }));
  return (
    <Desk {...props} editing={editing} instead={wheel.raffle && <Raffle wheel={wheel} raffle={wheel.raffle} />}>
      <WheelEditor editing={editing} wheel={wheel} isBusy={useIsBusy(props)} />
    </Desk>
  );
}

function DiceDesk(props: ToolProps) {
  const editing = usePreset(props.stage.dice.selectedPreset, (input) =>
    mutate(DicePresetUpdate, { input: { ...input, dice: input.dice.map(tidyDie) } }),
  );
  return (
    <Desk {...props} editing={editing}>
      <DiceEditor editing={editing} />
    </Desk>
  );
}

function PollDesk(props: ToolProps) {
  const editing = usePreset(props.stage.poll.selectedPreset, (input) => mutate(PollPresetUpdate, { input }));
  return (
    <Desk {...props} editing={editing}>
      <PollEditor editing={editing} />
    </Desk>
  );
}

const DESKS = { WHEEL: WheelDesk, DICE: DiceDesk, POLL: PollDesk };

export default function AudiencePage() {
  const { path, query, route } = useLocation();
  const tool = TOOLS.find((one) => one.toLowerCase() === query.tool) ?? "WHEEL";
  const ToolDesk = DESKS[tool];
  return (
    <Page title={t.title}>
      <Tabs
        wide
        label={t.tool}
        value={tool}
        options={TOOLS.map((value) => ({ value, label: t[value] }))}
        onValue={(one) => route(`${path}?tool=${one.toLowerCase()}`, true)}
      />
      <Reconnecting />
      <Loaded query={useStage()}>{(data) => <ToolDesk stage={data.stageUpdated} tool={tool} />}</Loaded>
    </Page>
  );
}
