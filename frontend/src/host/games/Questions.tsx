import { useState } from "preact/hooks";
import { mutate, useMutation } from "@/api/mutate";
import { useQuery } from "@/api/useQuery";
import { formatList, formatNumber, formatPercent, isolate } from "@/i18n";
import { t } from "@/i18n/games";
import { t as play } from "@/i18n/play";
import { hasKey } from "@/questions/value";
import { act } from "@/ui/act";
import { Badge } from "@/ui/Badge";
import { Bars } from "@/ui/Bars";
import { Button } from "@/ui/Button";
import { Card } from "@/ui/Card";
import { Chart } from "@/ui/Chart";
import { Checkbox, NumberField, TextArea } from "@/ui/Field";
import { FormDialog } from "@/ui/FormDialog";
import { Notice } from "@/ui/Notice";
import { Loaded } from "@/ui/States";
import { Rekey, type SlideReport, SlideReports, Void } from "./operations";
import { formatSeconds } from "./Players";

const HARDEST_LISTED = 3;
const MOST_BARS = 10;

const heading = ({ position, content }: SlideReport) => `${formatNumber(position)}. ${isolate(content.text)}`;

function RekeyDialog({ slide: { id, content, optionIds: ids }, onDone }: { slide: SlideReport; onDone: () => void }) {
  const rekey = useMutation(Rekey);
  const [marks, setMarks] = useState(content.options.map(({ isCorrect }) => isCorrect));
  const [number, setNumber] = useState<number | null>(Number(content.answers[0]));
  async function submit(value: (name: string) => string) {
    const key = {
      optionIds: ids.filter((_, place) => marks[place]),
      acceptedAnswers: value("acceptedAnswers").split("\n"),
      number: content.kind === "SLIDER" ? String(number) : null,
    };
    if ((await rekey.run({ input: { slideId: id, ...key } })).ok) onDone();
  }
  return (
    <FormDialog title={t.rekey} action={rekey} onSubmit={submit} onClose={onDone}>
      <p class="soft">{t.rekeyText}</p>
      {content.options.map(({ text }, place) => (
        <Checkbox
          key={text}
          label={isolate(text)}
          checked={!!marks[place]}
          onValue={(isOn) => setMarks(marks.map((mark, other) => (other === place ? isOn : mark)))}
        />
      ))}
      {content.kind === "TYPED" && (
        <TextArea label={t.accepted} name="acceptedAnswers" defaultValue={content.answers.join("\n")} required />
      )}
      {content.kind === "SLIDER" && (
        <NumberField label={t.number} name="number" value={number} onValue={setNumber} decimals required />
      )}
    </FormDialog>
  );
}

function SlideCard({ slide, onChanged }: { slide: SlideReport; onChanged: () => void }) {
  const [isRekeying, setRekeying] = useState(false);
  const { content, correctShare, meanSeconds, isVoid } = slide;
  const bars = slide.tallies
    .slice(0, MOST_BARS)
    .map(({ text, count }) =>
      content.answers.includes(text)
        ? { label: `✓ ${text}`, value: count, tone: "good" as const }
        : { label: text, value: count },
    );
  function close() {
    setRekeying(false);
    onChanged();
  }
  return (
    <Card title={heading(slide)}>
      <div class="row">
        <Badge>{t.answers(slide.answerCount)}</Badge>
        {correctShare !== null && (
          <Badge tone={correctShare < 0.5 ? "bad" : "good"}>
            {t.right} {formatPercent(correctShare)}
          </Badge>
        )}
        {meanSeconds !== null && (
          <Badge>
            {t.meanTime} {formatSeconds(meanSeconds)}
          </Badge>
        )}
        {(slide.isSkipped || isVoid) && <Badge tone="warn">{isVoid ? t.void : t.skipped}</Badge>}
      </div>
      {!content.options.length && content.answers.length > 0 && (
        <p>
          {play.rightAnswer}: <b>{formatList(content.answers.map(isolate))}</b>
        </p>
      )}
      <Bars bars={bars} />
      {slide.certainAndWrong.length > 0 && (
        <Notice tone="warn">
          {t.certainWrong}: {formatList(slide.certainAndWrong.map(isolate))}
        </Notice>
      )}
      <div class="row">
        {hasKey(content.kind) && (
          <Button size="small" onClick={() => setRekeying(true)}>
            {t.rekey}
          </Button>
        )}
        {content.kind !== "POLL" && (
          <Button
            size="small"
            onClick={() => act(mutate(Void, { input: { slideId: slide.id, isVoid: !isVoid } }), onChanged)}
          >
            {isVoid ? t.unvoid : t.makeVoid}
          </Button>
        )}
      </div>
      {isRekeying && <RekeyDialog slide={slide} onDone={close} />}
    </Card>
  );
}

export function Questions({ gameId, onChanged }: { gameId: string; onChanged: () => void }) {
  const query = useQuery(SlideReports, { id: gameId });
  const slides = query.data?.game?.slideReports ?? [];
  const rated = slides.flatMap((slide) => (slide.correctShare === null ? [] : { slide, value: slide.correctShare }));
  const hardest = [...rated].sort((one, other) => one.value - other.value).slice(0, HARDEST_LISTED);
  return (
    <Loaded query={query}>
      {() => (
        <div class="grid" style={{ "--column": "24rem" }}>
          {rated.length > 0 && (
            <>
              <Card title={t.shareRight}>
                <Chart
                  label={t.shareRight}
                  max={1}
                  format={formatPercent}
                  points={rated.map(({ slide, value }) => ({ label: formatNumber(slide.position), value }))}
                />
              </Card>
              <Card title={t.hardest}>
                <Bars
                  max={1}
                  bars={hardest.map(({ slide, value }) => ({
                    label: heading(slide),
                    value,
                    text: formatPercent(value),
                  }))}
                />
              </Card>
            </>
          )}
          {slides.map((slide) => (
            <SlideCard key={slide.id} slide={slide} onChanged={() => query.refetch().then(onChanged)} />
          ))}
        </div>
      )}
    </Loaded>
  );
}
