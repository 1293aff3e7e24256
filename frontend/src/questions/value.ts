import { t } from "@/i18n/questions";

export const KINDS = ["SINGLE_CHOICE", "TRUE_FALSE", "MULTI_SELECT", "TYPED", "SLIDER", "BRAINSTORM", "POLL"] as const;
export const DIFFICULTIES = ["EASY", "MEDIUM", "HARD"] as const;
export const MARGINS = ["NONE", "LOW", "MEDIUM", "HIGH", "MAXIMUM"] as const;

export type Kind = (typeof KINDS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type Margin = (typeof MARGINS)[number];

export interface OptionValue {
  text: string;
  isCorrect: boolean;
}

/** Decimals as text, as in the API. One that is not typed yet is empty. */
export interface SliderValue {
  minimum: string;
  maximum: string;
  step: string;
  key: string;
  margin: Margin;
}

/** A question of any kind while it is edited. It keeps what another kind held, in case the editor changes back. */
export interface QuestionValue {
  kind: Kind;
  text: string;
  options: readonly OptionValue[];
  acceptedAnswers: readonly string[];
  needsExactMatch: boolean;
  slider: SliderValue | null;
  explanation: string;
  /** The uploaded image's name, or empty. */
  image: string;
  imageUrl: string | null;
  imageAlt: string;
  category: string;
  difficulty: Difficulty | null;
}

export const hasOptions = (kind: Kind) => ["SINGLE_CHOICE", "TRUE_FALSE", "MULTI_SELECT", "POLL"].includes(kind);
export const hasKey = (kind: Kind) => kind !== "POLL" && kind !== "BRAINSTORM";

const blankOptions = (texts = ["", "", "", ""]) => texts.map((text) => ({ text, isCorrect: false }));

/** A whole value from as much of one as is known. */
export const questionValue = (known: Partial<QuestionValue> = {}): QuestionValue => ({
  kind: "SINGLE_CHOICE",
  text: "",
  options: blankOptions(),
  acceptedAnswers: [],
  needsExactMatch: false,
  slider: null,
  explanation: "",
  image: "",
  imageUrl: null,
  imageAlt: "",
  category: "",
  difficulty: null,
  ...known,
});

/** The same question as another kind, with the parts that this kind needs. */
export function withKind<Value extends QuestionValue>(value: Value, kind: Kind): Value {
  const changed = { ...value, kind };
  if (kind === value.kind) return changed;
  if (kind === "TRUE_FALSE") changed.options = blankOptions([t.true, t.false]);
  else if (value.kind === "TRUE_FALSE" || !value.options.length) changed.options = blankOptions();
  if (kind === "TYPED" && !value.acceptedAnswers.length) {
    changed.acceptedAnswers = [value.options.find(({ isCorrect }) => isCorrect)?.text ?? ""];
  }
  if (kind === "SLIDER") changed.slider ??= { minimum: "0", maximum: "100", step: "1", key: "50", margin: "LOW" };
  return changed;
}

/** The API's `QuestionContentInput`: only what the kind uses, without the rows that were left empty. */
export function contentInput(value: QuestionValue) {
  const { kind, text, explanation, image, slider } = value;
  const options = value.options.filter((option) => option.text.trim() || (option.isCorrect && hasKey(kind)));
  return {
    kind,
    text,
    explanation,
    image,
    imageAlt: value.imageUrl ? value.imageAlt : "",
    options: hasOptions(kind)
      ? options.map(({ text, isCorrect }) => ({ text, isCorrect: isCorrect && hasKey(kind) }))
      : [],
    acceptedAnswers: kind === "TYPED" ? value.acceptedAnswers.filter((answer) => answer.trim()) : [],
    needsExactMatch: kind === "TYPED" && value.needsExactMatch,
    slider: kind === "SLIDER" && slider && Object.values(slider).every(Boolean) ? slider : null,
  };
}
