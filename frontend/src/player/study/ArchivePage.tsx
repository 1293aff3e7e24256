import "./ArchivePage.css";
import { CalendarDays, ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useConnection } from "@/api/useConnection";
import { site } from "@/boot";
import { formatDate } from "@/i18n";
import { t } from "@/i18n/study";
import { sitePath } from "@/routing";
import { Button } from "@/ui/Button";
import { TextField } from "@/ui/Field";
import { Form } from "@/ui/Form";
import { LoadMore } from "@/ui/LoadMore";
import { EmptyState, Loaded } from "@/ui/States";
import { DayResult } from "./DayResult";
import { ArchiveQuery, type Question } from "./operations";
import { StudyCard } from "./StudyCard";
import { StudyPage } from "./StudyPage";
import { type Saves, useSaves } from "./useSaves";

function Day({ date, questions, saves }: { date: string; questions: readonly Question[]; saves: Saves }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="archive-day" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <time class="archive-date" dateTime={date}>
          <b>{formatDate(date, { day: "numeric" })}</b> {formatDate(date, { month: "short" })}
        </time>
        <span class="archive-day-name">
          <strong>{formatDate(date, { weekday: "long" })}</strong>
          <DayResult questions={questions} />
        </span>
        <ChevronDown />
      </summary>
      <div class="stack">
        {isOpen && questions.map((question) => <StudyCard key={question.id} question={question} saves={saves} />)}
      </div>
    </details>
  );
}

function DateChoice({ latest }: { latest: string }) {
  const { route } = useLocation();
  return (
    <Form class="archive-choice" onSubmit={(value) => route(sitePath(`/study/archive/${value("date")}`))}>
      <TextField name="date" type="date" label={t.goToDate} defaultValue={latest} max={latest} required />
      <Button type="submit">{t.open}</Button>
    </Form>
  );
}

export default function ArchivePage() {
  const days = useConnection(ArchiveQuery, { site: site.slug }, (data) => data.site?.archive);
  const saves = useSaves(days.data?.site?.savedQuestions);
  const latest = days.nodes[0]?.date;
  return (
    <StudyPage title={t.archive}>
      <Loaded query={days}>
        {() =>
          latest ? (
            <>
              <DateChoice latest={latest} />
              <div class="stack tight">
                {days.nodes.map((day) => (
                  <Day key={day.date} {...day} saves={saves} />
                ))}
              </div>
              <LoadMore list={days} />
            </>
          ) : (
            <EmptyState icon={CalendarDays} title={t.archiveEmptyTitle} text={t.archiveEmpty} />
          )
        }
      </Loaded>
    </StudyPage>
  );
}
