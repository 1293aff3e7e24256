from typing import NamedTuple

from django.conf import settings
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from backend.content_pipeline.models import GENERATING_SOURCES, WAITING, Draft, DraftStatus, Run, RunState, Source
from backend.core.errors import DomainError, ErrorCode
from backend.core.text import match_key
from backend.questions.content import DAILY_KINDS
from backend.questions.models import Question, QuestionState
from backend.sites.models import Site

_UNUSED = Q(status=DraftStatus.APPROVED, question__state=QuestionState.APPROVED)
_UNREVIEWED = (Q(status__in=WAITING) | _UNUSED) & Q(lacks_review=True, step="")


class Progress(NamedTuple):
    """A run's drafts by status, and how far it has come towards its count."""

    done: int
    checking: int
    clean: int
    flagged: int
    approved: int
    rejected: int


def runs_progress(runs: list[Run]) -> dict[int, Progress]:
    counts: dict[int, dict[str, int]] = {run.pk: dict.fromkeys(DraftStatus.values, 0) for run in runs}
    catch_ups = [run.pk for run in runs if run.source == Source.CATCH_UP]
    rows = [*Draft.objects.filter(run__in=counts).values_list("run", "status").annotate(Count("pk"))]
    reviewed = Draft.objects.filter(checked_in__in=catch_ups, step="")
    for pk, status, count in [*rows, *reviewed.values_list("checked_in", "status").annotate(Count("pk"))]:
        counts[pk][status] = count
    progress = {}
    for run in runs:
        checking, clean, flagged, approved, rejected = counts[run.pk].values()
        done = clean + approved + (0 if run.source in GENERATING_SOURCES else flagged + rejected + run.repeats)
        progress[run.pk] = Progress(min(done, run.count), checking, clean, flagged, approved, rejected)
    return progress


def run_progress(run: Run) -> Progress:
    return runs_progress([run])[run.pk]


def runs_listed(site: Site) -> QuerySet[Run]:
    """The check of one editor's question is of no interest, unless it went wrong."""
    return site.runs.filter(~Q(source=Source.EDITOR) | Q(state=RunState.FAILED)).order_by("-pk")


def runs_retryable(runs: list[Run]) -> set[int]:
    """The ids of those that failed, were cancelled short of their count, or left drafts that a model could review."""
    ended = [run for run in runs if run.state in (RunState.DONE, RunState.CANCELLED) and run.source != Source.STARTER]
    resumable = (*GENERATING_SOURCES, Source.CATCH_UP)
    unreviewed = Draft.objects.filter(_UNREVIEWED, checked_in__in=ended if settings.REVIEW_MODEL else [])
    return {
        *(run.pk for run in runs if run.state == RunState.FAILED),
        *(run.pk for run in ended if run.state == RunState.CANCELLED and run.source in resumable),
        *unreviewed.values_list("checked_in", flat=True).distinct(),
    }


def drafts_unreviewed(site: Site) -> QuerySet[Draft]:
    """Waiting drafts and unused questions that a model could review and has not."""
    return site.drafts.filter(_UNREVIEWED)


def questions_to_adapt(run: Run) -> QuerySet[Question]:
    """The other site's questions that this one has not had yet. Here the run's category is one of that site's."""
    questions = Question.objects.filter(site=run.from_site, kind__in=DAILY_KINDS, image="")
    if run.category:
        questions = questions.filter(category__match_key=match_key(run.category))
    if run.difficulty:
        questions = questions.filter(difficulty=run.difficulty)
    return (
        questions.exclude(state=QuestionState.RETIRED)
        .exclude(adaptations__site=run.site)
        .exclude(draft__adapted_from__site=run.site)
    )


def run_categories(site: Site, source: Source) -> list[str]:
    if source != Source.FACTS:
        return [*site.categories.order_by("name").values_list("name", flat=True)]
    from backend.content_pipeline.generators.facts import FACT_LANGUAGES, fact_categories

    return [*fact_categories(site.language)] if site.language in FACT_LANGUAGES else []


def run_get(pk: int) -> Run:
    run = Run.objects.select_related("site").filter(pk=pk).first()
    if run is None:
        raise DomainError(ErrorCode.NOT_FOUND, _("There is no such run."), field="run_id")
    return run


def draft_get(pk: int) -> Draft:
    draft = Draft.objects.select_related("site").filter(pk=pk).first()
    if draft is None:
        raise DomainError(ErrorCode.NOT_FOUND, _("There is no such draft."), field="draft_id")
    return draft


def drafts_of(site: Site, run_id: int | None) -> QuerySet[Draft]:
    """The site's drafts, or those that one of its runs made or reviewed."""
    return site.drafts.all() if run_id is None else site.drafts.filter(Q(run=run_id) | Q(checked_in=run_id))


def draft_counts(site: Site, run_id: int | None) -> dict[DraftStatus, int]:
    counts = dict(drafts_of(site, run_id).values_list("status").annotate(Count("pk")))
    return {status: counts.get(status, 0) for status in DraftStatus}


def drafts_nearest(drafts: list[Draft]) -> dict[int, Question | Draft | None]:
    questions = Question.objects.in_bulk({draft.nearest_question_id for draft in drafts} - {None})
    others = Draft.objects.in_bulk({draft.nearest_draft_id for draft in drafts} - {None})
    return {one.pk: questions.get(one.nearest_question_id) or others.get(one.nearest_draft_id) for one in drafts}
