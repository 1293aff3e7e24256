import type { Outcome } from "@/api/mutate";
import { toast } from "./Toast";

/** For a mutation that has no form to show its refusal in. */
export async function act<Payload>(sent: Promise<Outcome<Payload>>, onDone?: () => unknown) {
  const outcome = await sent;
  if (outcome.ok) await onDone?.();
  else toast(outcome.message ?? "", { tone: "bad" });
  return outcome;
}
