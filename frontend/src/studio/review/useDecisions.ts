import { useRef, useState } from "preact/hooks";
import { mutate, type Outcome } from "@/api/mutate";
import { site } from "@/boot";
import { t } from "@/i18n/review";
import { toast } from "@/ui/Toast";
import { type Draft, DraftApprove, DraftReject, DraftsApproveClean, DraftsReopen, type Seen, seen } from "./operations";
import type { Queue } from "./useQueue";

const MOST_AT_ONCE = 200;

/** Approving, rejecting and undoing, one at a time. Every decision of this visit can be undone, the last first. */
export function useDecisions(queue: Queue, runId: string | null) {
  const history = useRef<Seen[][]>([]).current;
  const isBusy = useRef(false);
  const [busy, setBusy] = useState(false);
  const [said, setSaid] = useState("");

  const alone =
    <Input extends unknown[], Result>(act: (...input: Input) => Promise<Result>) =>
    async (...input: Input) => {
      if (isBusy.current) return;
      isBusy.current = true;
      setBusy(true);
      return act(...input).finally(() => {
        isBusy.current = false;
        setBusy(false);
      });
    };

  async function settle(draft: Draft, outcome: Outcome<{ draft: Draft | null }>, message: string) {
    const decided = outcome.payload?.draft;
    if (decided) {
      history.push([decided]);
      queue.learn(decided);
      setSaid(message);
    } else if (outcome.payload) await queue.reload(draft.id).catch(() => {});
    return outcome;
  }

  function complain({ message }: Outcome<unknown>) {
    if (message) toast(message, { tone: "bad" });
  }

  /** Gives those that could not be asked about, for want of a connection. */
  async function reopen(drafts: Seen[]) {
    const unsent: Seen[] = [];
    let failed: Outcome<unknown> | undefined;
    for (let start = 0; start < drafts.length; start += MOST_AT_ONCE) {
      const batch = drafts.slice(start, start + MOST_AT_ONCE);
      const outcome = await mutate(DraftsReopen, { input: { site: site.slug, drafts: batch.map(seen) } });
      if (!outcome.ok) failed = outcome;
      if (!outcome.payload) unsent.push(...batch);
    }
    const [first] = drafts;
    if (drafts.length > 1) await queue.refresh();
    if (first) await queue.reload(first.id).catch(() => {});
    if (failed) complain(failed);
    else {
      queue.select(first?.id);
      setSaid(t.reopened(drafts.length));
    }
    return unsent;
  }

  const undo = alone(async () => {
    const last = history.pop();
    const unsent = last ? await reopen(last) : [];
    if (unsent.length) history.push(unsent);
  });

  const approveClean = alone(async () => {
    const approved: Seen[] = [];
    for (let size = MOST_AT_ONCE; size === MOST_AT_ONCE; ) {
      const outcome = await mutate(DraftsApproveClean, { input: { site: site.slug, runId } });
      const drafts = outcome.payload?.drafts ?? [];
      approved.push(...drafts.filter(({ status }) => status === "APPROVED"));
      size = drafts.length;
      complain(outcome);
    }
    await queue.refresh();
    if (!approved.length) return;
    history.push(approved);
    setSaid(t.approvedMany(approved.length));
  });

  return {
    busy,
    said,
    canUndo: history.length > 0,
    undo,
    approveClean,
    approve: alone(async (draft: Draft) =>
      complain(await settle(draft, await mutate(DraftApprove, { input: seen(draft) }), t.approvedOne)),
    ),
    reject: async (draft: Draft, reason: string) =>
      settle(draft, await mutate(DraftReject, { input: { ...seen(draft), reason } }), t.rejectedOne),
    reopen: alone((draft: Draft) => reopen([draft])),
  };
}
