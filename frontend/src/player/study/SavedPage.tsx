import { Bookmark } from "lucide-preact";
import { session } from "@/api/session";
import { useQuery } from "@/api/useQuery";
import { site } from "@/boot";
import { t } from "@/i18n/study";
import { SignInNeeded } from "@/ui/SignInNeeded";
import { EmptyState, Loaded } from "@/ui/States";
import { SavedQuestionsQuery } from "./operations";
import { StudyCard } from "./StudyCard";
import { StudyPage } from "./StudyPage";
import { useSaves } from "./useSaves";

function SavedList() {
  const query = useQuery(SavedQuestionsQuery, { site: site.slug });
  const saves = useSaves(query.data?.site?.savedQuestions);
  return (
    <Loaded query={query}>
      {({ site }) => {
        const questions = site?.savedQuestions.filter(({ id }) => saves.has(id));
        if (!site || !questions?.length) {
          return <EmptyState icon={Bookmark} title={t.savedEmptyTitle} text={t.savedEmpty} />;
        }
        return (
          <>
            <p class="soft small">{t.savedCount(questions.length, site.savedQuestionLimit)}</p>
            {questions.map((question) => (
              <StudyCard key={question.id} question={question} saves={saves} covered />
            ))}
          </>
        );
      }}
    </Loaded>
  );
}

export default function SavedPage() {
  const isGuest = session.value.data?.viewer === null;
  return (
    <StudyPage title={t.savedTitle}>
      {isGuest ? <SignInNeeded level={2} title={t.savedGuestTitle} text={t.saveNeedsAccount} /> : <SavedList />}
    </StudyPage>
  );
}
