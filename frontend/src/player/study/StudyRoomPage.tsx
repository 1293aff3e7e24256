import { BookOpen, Sparkles } from "lucide-preact";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { formatDateRange } from "@/i18n";
import { t } from "@/i18n/study";
import { sitePath } from "@/routing";
import { LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { EmptyState, Loaded } from "@/ui/States";
import { StudyRoomQuery } from "./operations";
import { StudyCard } from "./StudyCard";
import { StudyPage } from "./StudyPage";
import { useSaves } from "./useSaves";

export default function StudyRoomPage() {
  const query = useQuery(StudyRoomQuery, { site: site.slug });
  const saves = useSaves(query.data?.site?.savedQuestions);
  return (
    <StudyPage title={t.roomTitle}>
      <Loaded query={query}>
        {({ site }) => {
          if (!site) return null;
          const { week, questions, unansweredCount } = site.studyRoom;
          const play = unansweredCount > 0 && (
            <LinkButton variant="primary" size={questions.length ? "small" : "medium"} href={sitePath("/")}>
              {t.play}
            </LinkButton>
          );
          if (!questions.length) {
            return (
              <EmptyState icon={BookOpen} title={t.roomEmptyTitle} text={t.roomEmpty}>
                {play}
              </EmptyState>
            );
          }
          return (
            <>
              <p class="soft small">
                {t.questions(questions.length)} · {formatDateRange(week.startsOn, week.endsOn)}
              </p>
              {play && (
                <Notice tone="accent" icon={Sparkles} action={play}>
                  {t.unanswered(unansweredCount)}
                </Notice>
              )}
              {questions.map((question) => (
                <StudyCard key={question.id} question={question} saves={saves} covered />
              ))}
            </>
          );
        }}
      </Loaded>
    </StudyPage>
  );
}
