"""A draft's life as the pipeline leads it: made, settled after its stages, and let into the bank."""

import hashlib
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import F, QuerySet

from backend.content_pipeline.checks.tidy import tidied, tidy_line
from backend.content_pipeline.models import WAITING, Draft, DraftStatus, Run, Source, Step
from backend.content_pipeline.reasons import Note, Reason
from backend.content_pipeline.verdicts import REVIEW_STAGES, Outcome, Stage, Verdict
from backend.core.text import visible_line
from backend.questions.content import Content, Difficulty, Kind
from backend.questions.history import parts_of, question_change_save
from backend.questions.models import LONGEST_CATEGORY_NAME, Category, ChangeKind, Question, QuestionState
from backend.questions.rules import fingerprint
from backend.questions.services import category_named, question_build, question_content_set
from backend.sites.models import Site
from backend.sites.services import site_lock

# All that a stage or a decision changes.
_JUDGED_FIELDS = (
    *("category", "difficulty", "status", "step", "verdicts", "lacks_review", "nearest_question_id"),
    *("nearest_draft_id", "reviewer_name", "tokens", "duration_ms", "version", "changed_by", "rejection", "question"),
)


def draft_build(*, run: Run, content: Content, category: str = "", difficulty: str = "", **origin: Any) -> Draft:
    """A tidied draft that is not saved yet."""
    draft = Draft(site_id=run.site_id, run=run, checked_in=run, **origin)
    draft_content_set(draft, content, category=category, difficulty=difficulty)
    said = [draft.kind, draft.fingerprint, draft.text, draft.explanation, str(draft.slider)]
    said += sorted(option["text"] for option in draft.options)
    draft.arrival_digest = hashlib.sha256("\n".join(said).encode()).hexdigest()[:32]
    return draft


def draft_content_set(draft: Draft, content: Content, *, category: str, difficulty: str) -> None:
    """Tidy the content and drop the verdicts on what the draft said before. The caller saves."""
    draft.content = tidy = tidied(content)
    draft.fingerprint = fingerprint(tidy)
    draft.category = visible_line(tidy_line(category)[:LONGEST_CATEGORY_NAME])
    draft.difficulty = str(difficulty) if difficulty in [*Difficulty] else ""
    draft.verdicts = {}
    draft.record(Stage.TIDY, Verdict(Outcome.PASSED, () if tidy == content else (Note(Reason.TIDIED),)))


def draft_review_obstacle(draft: Draft) -> Note | None:
    if draft.is_flagged:
        return Note(Reason.ALREADY_FLAGGED)
    return Note(Reason.NOT_FOR_MODEL) if draft.image or draft.kind in (Kind.POLL, Kind.BRAINSTORM) else None


def draft_review_withhold(draft: Draft, note: Note, outcome: Outcome = Outcome.SKIPPED) -> None:
    """Record why the model's stages that have no verdict yet did not run."""
    for stage in REVIEW_STAGES:
        if not draft.has_run(stage):
            draft.record(stage, Verdict(outcome, (note,)))
    draft.lacks_review = note.reason not in (Reason.ALREADY_FLAGGED, Reason.NOT_FOR_MODEL) and not draft.is_reviewed


def draft_status_due(draft: Draft) -> DraftStatus:
    """Clean when no stage flagged it. A model's draft also needs its review to have run."""
    if draft.is_flagged or (draft.model_name and not draft.is_reviewed):
        return DraftStatus.FLAGGED
    return DraftStatus.CLEAN


def draft_settle(draft: Draft) -> None:
    """End its stages. An exact duplicate needs no editor's time."""
    if draft.status != DraftStatus.APPROVED:
        draft.status = DraftStatus.REJECTED if Note(Reason.DUPLICATE) in draft.flags else draft_status_due(draft)
    draft.step = ""


def draft_pooled_settle(draft: Draft) -> None:
    """Store a late review of a question in the pool. If it is flagged, it leaves the pool for the editors' queue."""
    site = site_lock(draft.site_id)
    # Not if it was drawn or edited during the review.
    version = draft.question.version if draft.question else 0
    unchanged = Question.objects.filter(pk=draft.question_id or 0, state=QuestionState.APPROVED, version=version)
    if draft.is_flagged and unchanged.update(state=QuestionState.RETIRED):
        draft.status = DraftStatus.FLAGGED
        Draft.objects.filter(pk=draft.pk).update(fingerprint=draft.fingerprint, **draft.content.to_json())
    elif unchanged.exists():
        category = category_named(site=site, name=draft.category) if draft.category else None
        unchanged.update(category=category, difficulty=draft.difficulty)
    draft.step = ""
    drafts_save([draft])


def drafts_queue_for_model(drafts: QuerySet[Draft], run: Run) -> None:
    """Hand drafts to a run for the model's stages. An approved one stays in the pool meanwhile."""
    handed = {"checked_in": run, "step": Step.MODEL, "version": F("version") + 1}
    drafts.filter(status__in=WAITING).update(status=DraftStatus.CHECKING, **handed)
    drafts.filter(status=DraftStatus.APPROVED).update(**handed)


def draft_twin_reject(draft: Draft) -> None:
    draft.record(Stage.DUPLICATES, Verdict.of_faults([Note(Reason.DUPLICATE)]))
    draft.status = DraftStatus.REJECTED


def drafts_admit(*, site: Site, drafts: Sequence[Draft], now: datetime) -> None:
    """Put drafts into the bank, and reject those that it already holds. The caller saves them in its transaction."""
    if not drafts:
        return
    # Two approvals at once must not both add one question.
    site_lock(site.pk)
    banked = Question.objects.filter(site=site, fingerprint__in=[draft.fingerprint for draft in drafts])
    taken = dict(banked.values_list("fingerprint", "pk"))
    categories = {name: category_named(site=site, name=name) for name in {one.category for one in drafts} if name}
    starter_runs = set(Run.objects.filter(site=site, source=Source.STARTER).values_list("pk", flat=True))
    admitted = []
    for draft in drafts:
        if taken.get(draft.fingerprint, draft.question_id) != draft.question_id:
            draft_twin_reject(draft)
        elif draft.question:
            _question_restore(draft.question, draft, categories.get(draft.category), now)
        else:
            taken[draft.fingerprint] = 0
            category = categories.get(draft.category)
            question = question_build(
                site=site, content=draft.content, now=now, category=category, difficulty=draft.difficulty
            )
            question.state, question.is_starter = draft.enters_as, draft.run_id in starter_runs
            question.approved_by_id = draft.changed_by_id
            admitted.append((draft, question))
    Question.objects.bulk_create([question for _draft, question in admitted])
    for draft, question in admitted:
        draft.question_id, draft.status = question.pk, DraftStatus.APPROVED


def drafts_save(drafts: Sequence[Draft]) -> None:
    """Store verdicts and decisions. `bulk_update` builds a CASE for every cell, which is some twenty times slower."""
    fields = [field for field in Draft._meta.concrete_fields if field.name in _JUDGED_FIELDS]
    columns = ", ".join(f"{field.column} = %s" for field in fields)
    for draft in drafts:
        draft.version += 1
    with connection.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {Draft._meta.db_table} SET {columns} WHERE id = %s",
            [
                [*(field.get_db_prep_save(getattr(draft, field.attname), cursor.db) for field in fields), draft.pk]
                for draft in drafts
            ],
        )


def _question_restore(question: Question, draft: Draft, category: Category | None, now: datetime) -> None:
    """Return a question that an edit or a later review took out of the pool, with whatever was mended since."""
    if question.state != QuestionState.USED:
        before = parts_of(question)
        question_content_set(question, draft.content)
        question.category, question.difficulty, question.state = category, draft.difficulty, draft.enters_as
        # The one who wrote the edit, though another may have approved it.
        editor = draft.checked_in.started_by if draft.checked_in.source == Source.EDITOR else draft.changed_by
        kind = ChangeKind.RESTORED if before == parts_of(question) else ChangeKind.EDITED
        question_change_save(question, kind, before=before, editor=editor, now=now)
    draft.status = DraftStatus.APPROVED
