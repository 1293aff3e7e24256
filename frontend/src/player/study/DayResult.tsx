import "./DayResult.css";
import { Check, X } from "lucide-preact";
import { t } from "@/i18n/study";
import { t as today } from "@/i18n/today";
import type { Question } from "./operations";

/** How the viewer did on one day, in words and as a star for each question. */
export function DayResult({ questions }: { questions: readonly Question[] }) {
  const answers = questions.map(({ viewerAnswer }) => viewerAnswer);
  const rightCount = answers.filter((answer) => answer?.isCorrect).length;
  return (
    <span class="day-result soft small">
      <span class="day-result-marks" aria-hidden="true">
        {answers.map((answer, place) => (
          <span key={place} class={answer ? `tone-${answer.isCorrect ? "good" : "bad"}` : undefined}>
            {answer && (answer.isCorrect ? <Check /> : <X />)}
          </span>
        ))}
      </span>
      {answers.some(Boolean) ? today.score(rightCount, answers.length) : t.notPlayed}
    </span>
  );
}
