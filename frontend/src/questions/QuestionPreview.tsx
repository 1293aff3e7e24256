import "@/player/today/QuestionCard.css";
import "./QuestionPreview.css";
import { Check } from "lucide-preact";
import { formatNumber } from "@/i18n";
import { t } from "@/i18n/questions";
import { t as today } from "@/i18n/today";
import { Badge } from "@/ui/Badge";
import { Card } from "@/ui/Card";
import { hasKey, hasOptions, type QuestionValue, type SliderValue } from "./value";

interface QuestionPreviewProps {
  question: Pick<QuestionValue, "kind" | "text"> & Partial<QuestionValue>;
  /** As before the player has answered. */
  hideKey?: boolean;
}

/** The card as a player sees it, with the key and the explanation revealed. */
export function QuestionPreview({ question, hideKey }: QuestionPreviewProps) {
  const { kind, text, options = [], acceptedAnswers = [], slider, category, difficulty } = question;
  const showsKey = !hideKey && hasKey(kind);
  const accepted = showsKey && kind === "TYPED" ? acceptedAnswers.filter(Boolean) : [];
  return (
    <Card class="question question-preview">
      <div class="row spread">
        <span class="soft small">{difficulty ? `${t[kind]} · ${t[difficulty]}` : t[kind]}</span>
        {category && (
          <Badge tone="accent">
            <bdi>{category}</bdi>
          </Badge>
        )}
      </div>
      <h2 class={text ? undefined : "soft"}>
        <bdi>{text || t.noText}</bdi>
      </h2>
      {question.imageUrl && <img src={question.imageUrl} alt={question.imageAlt ?? ""} />}
      {hasOptions(kind) && (
        <ul class="options plain-list">
          {options.map((option, place) => (
            <Option key={place} text={option.text} mark={today.letters[place]} isKey={showsKey && option.isCorrect} />
          ))}
        </ul>
      )}
      {(kind === "TYPED" || kind === "BRAINSTORM") && (
        <p class="question-preview-blank">{kind === "TYPED" ? t.typeHere : t.ideasHere}</p>
      )}
      {accepted.length > 0 && (
        <ul class="options plain-list">
          {accepted.map((answer, place) => (
            <Option key={place} text={answer} isKey />
          ))}
        </ul>
      )}
      {kind === "SLIDER" && slider && <Scale slider={slider} showsKey={showsKey} />}
      {showsKey && question.explanation && (
        <p class="reveal tone-good">
          <bdi>{question.explanation}</bdi>
        </p>
      )}
    </Card>
  );
}

function Option({ text, mark, isKey }: { text: string; mark?: string; isKey: boolean }) {
  return (
    <li class="option" data-state={isKey ? "right" : "open"}>
      <span class="option-mark" aria-hidden="true">
        {isKey ? <Check /> : mark}
      </span>
      <bdi>{text}</bdi>
      {isKey && <small>{today.key}</small>}
    </li>
  );
}

function Scale({ slider, showsKey }: { slider: SliderValue; showsKey: boolean }) {
  const [minimum, maximum, key] = [Number(slider.minimum), Number(slider.maximum), Number(slider.key)];
  const share = showsKey ? Math.min(1, Math.max(0, (key - minimum) / (maximum - minimum) || 0)) : 0.5;
  // Years read badly with a separator.
  const shown = (value: number) =>
    formatNumber(value, { useGrouping: Math.abs(value) > 9999, maximumFractionDigits: 12 });
  return (
    <div class="stack tight">
      <div class="question-preview-track">
        <span style={{ insetInlineStart: `${share * 100}%` }} />
      </div>
      <div class="row spread numeric">
        <bdi class="soft">{shown(minimum)}</bdi>
        {showsKey && (
          <Badge tone="good" icon={Check}>
            {today.key}: <bdi>{shown(key)}</bdi>
          </Badge>
        )}
        <bdi class="soft">{shown(maximum)}</bdi>
      </div>
    </div>
  );
}
