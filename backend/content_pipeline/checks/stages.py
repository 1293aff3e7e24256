"""The stages that need no model. They judge a batch of drafts in memory and write nothing."""

from collections.abc import Sequence

from backend.content_pipeline.checks.code import content_faults, source_faults
from backend.content_pipeline.models import Draft, DraftStatus
from backend.content_pipeline.reasons import Note, Reason
from backend.content_pipeline.verdicts import Outcome, Stage, Verdict
from backend.questions.models import Question
from backend.sites.models import Site


class CodeStages:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.seen: dict[str, int] = {}

    def judge(self, drafts: Sequence[Draft]) -> None:
        prints = [draft.fingerprint for draft in drafts]
        banked = dict(Question.objects.filter(site=self.site, fingerprint__in=prints).values_list("fingerprint", "pk"))
        clean = Draft.objects.filter(site=self.site, fingerprint__in=prints, status=DraftStatus.CLEAN)
        self.seen.update(clean.values_list("fingerprint", "pk"))
        for draft in drafts:
            content = draft.content
            faults = [*content_faults(content, language=self.site.language, by_model=bool(draft.model_name))]
            if draft.passage:
                faults += source_faults(content, quote=draft.quote, passage=draft.passage.text)
            draft.record(Stage.CHECKS, Verdict.of_faults(faults))
            draft.nearest_question_id = banked.get(draft.fingerprint)
            draft.nearest_draft_id = self.seen.get(draft.fingerprint)
            is_twin = draft.fingerprint in banked or draft.fingerprint in self.seen
            draft.record(Stage.DUPLICATES, Verdict.of_faults([Note(Reason.DUPLICATE)] if is_twin else []))
            draft.record(Stage.CATEGORY, Verdict(Outcome.PASSED if draft.category else Outcome.SKIPPED))
            if not draft.is_flagged:
                self.seen[draft.fingerprint] = draft.pk
