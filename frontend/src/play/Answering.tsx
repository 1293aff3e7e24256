import { useState } from "preact/hooks";
import { mutate, type Outcome, useAction } from "@/api/mutate";
import { hasKey, type Slide } from "@/games/fragments";
import { SlideHead } from "@/games/SlideHead";
import { t } from "@/i18n/play";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Notice } from "@/ui/Notice";
import { Middle } from "./Middle";
import { AnswerSubmit, ConfidenceSubmit, type Stage } from "./operations";
import { Pad } from "./pads";

const LEVELS = ["GUESSING", "FAIRLY_SURE", "CERTAIN"] as const;

interface AnsweringProps {
  ticket: string;
  slide: Slide;
  scoring: Stage["scoring"];
  /** What the server already holds, after a reload. */
  stored: { confidence: string | null } | null;
  onDone?: () => void;
}

/** One slide's answer, and then its confidence. Give it the slide's id as its key. */
export function Answering({ ticket, slide, scoring, stored, onDone }: AnsweringProps) {
  const [sent, setSent] = useState(0);
  const turn = { ticket, slideId: slide.id };
  const needed = scoring === "CONFIDENCE" && hasKey(slide) ? 2 : 1;
  const done = Math.max(sent, stored ? (stored.confidence ? 2 : 1) : 0);
  const send = useAction(async (request: Promise<Outcome<unknown>>) => {
    const outcome = await request;
    if (outcome.ok || outcome.code === "ALREADY_ANSWERED") {
      setSent(done + 1);
      if (done + 1 >= needed) onDone?.();
      return { ...outcome, errors: [] };
    }
    return outcome;
  });
  const trouble = send.errors[0] && (
    <Notice tone="bad">
      {t.notSent} {send.errors[0].message}
    </Notice>
  );

  if (done >= needed) return <Middle title={t.sent} text={onDone ? undefined : t.wait} />;
  if (done) {
    return (
      <Middle title={t.howSure}>
        <Card>
          {trouble}
          {LEVELS.map((confidence) => (
            <Button
              key={confidence}
              size="large"
              disabled={send.busy}
              onClick={() => send.run(mutate(ConfidenceSubmit, { input: { ...turn, confidence } }))}
            >
              {t[confidence]}
            </Button>
          ))}
        </Card>
      </Middle>
    );
  }
  return (
    <>
      <SlideHead slide={slide} />
      {trouble}
      <Pad
        slide={slide}
        busy={send.busy}
        onSend={(response) => send.run(mutate(AnswerSubmit, { input: { ...turn, ...response } }))}
      />
    </>
  );
}
