import { Bot, FileText, FileUp, Languages, Lightbulb, Pencil, Sprout, Table2 } from "lucide-preact";
import { t } from "@/i18n/runs";
import type { Run } from "./operations";

export const SOURCE_ICONS = {
  TOPIC: Lightbulb,
  TEXT: FileText,
  SITE: Languages,
  FACTS: Table2,
  IMPORT: FileUp,
  STARTER: Sprout,
  EDITOR: Pencil,
  CATCH_UP: Bot,
};

export const STATE_TONES = {
  QUEUED: "plain",
  RUNNING: "info",
  CANCELLING: "warn",
  UNDOING: "warn",
  DONE: "good",
  FAILED: "bad",
  CANCELLED: "plain",
  UNDONE: "plain",
} as const;

export const runTitle = (run: Run) => (run.source !== "STARTER" && run.title) || t[run.source];
