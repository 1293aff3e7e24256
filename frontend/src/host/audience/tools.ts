import { Dices, FerrisWheel, Vote } from "lucide-preact";
import { useSubscription } from "@/api/live";
import { site } from "@/boot";
import type { Tool } from "@/stage/screen";
import { useHasEnded } from "@/stage/useHasEnded";
import { type Stage, StageUpdated } from "./operations";

export const TOOLS = ["WHEEL", "DICE", "POLL"] as const;
export const ICONS = { WHEEL: FerrisWheel, DICE: Dices, POLL: Vote };

export type ToolProps = { stage: Stage; tool: Tool };

export const useStage = () => useSubscription(StageUpdated, { site: site.slug });

export const toolOf = (stage: Stage, tool: Tool) => ({ WHEEL: stage.wheel, DICE: stage.dice, POLL: stage.poll })[tool];

/** Whether the tool is turning, tumbling or taking votes, so that nothing of it can change. */
export function useIsBusy({ stage, tool }: ToolProps) {
  const latest = tool === "WHEEL" ? stage.wheel.spins[0] : tool === "DICE" ? stage.dice.rolls[0] : undefined;
  const hasEnded = useHasEnded(latest?.endsAt);
  return tool === "POLL" ? stage.poll.polls[0]?.closedAt === null : !hasEnded;
}
