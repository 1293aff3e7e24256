from django.db.models import QuerySet

from backend.accounts.models import User
from backend.daily.selectors import SetQuestion, set_question
from backend.sites.models import Site
from backend.study.models import SavedQuestion


def saves(*, site: Site, user: User) -> QuerySet[SavedQuestion]:
    return user.saved_questions.filter(question__question__site=site)


def saved_questions(*, site: Site, user: User) -> list[SetQuestion]:
    rows = saves(site=site, user=user).select_related("question__question__category")
    return [set_question(row.question) for row in rows.order_by("-saved_at", "-pk")]
