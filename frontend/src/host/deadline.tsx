import { serverNow } from "@/api/clock";
import { t } from "@/i18n/quizzes";
import { TextField } from "@/ui/Field";

const WEEK_MS = 7 * 24 * 3600_000;

/** Named `closesAt`. It starts a week from now, in the host's own time zone. */
export function DeadlineField() {
  const moment = new Date(serverNow() + WEEK_MS);
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString();
  return (
    <TextField
      type="datetime-local"
      label={t.deadline}
      name="closesAt"
      defaultValue={`${local.slice(0, 13)}:00`}
      required
    />
  );
}

export const deadlineOf = (value: (name: string) => string) => new Date(value("closesAt")).toISOString();
