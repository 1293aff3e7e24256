from django.db.models import QuerySet

from backend.questions.content import DAILY_KINDS
from backend.questions.models import Question, QuestionState
from backend.sites.models import Site


def pool(site: Site) -> QuerySet[Question]:
    """The questions that a daily set may still draw."""
    questions = Question.objects.filter(site=site, state=QuestionState.APPROVED, kind__in=DAILY_KINDS)
    return questions if site.draws_starter_questions else questions.filter(is_starter=False)
