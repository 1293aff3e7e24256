"""What one player has played, by day and by category."""

from datetime import date
from typing import Any, NamedTuple

from django.db.models import Count, Q, QuerySet

from backend.daily.models import DailyAnswer


class Tally(NamedTuple):
    answer_count: int
    correct_count: int


def tallies_by_day(*, player_id: int, month: date) -> dict[date, Tally]:
    answers = DailyAnswer.objects.filter(
        player_id=player_id, question__set__day__date__year=month.year, question__set__day__date__month=month.month
    )
    return _tallies(answers, "question__set__day__date")


def tallies_by_category(*, player_id: int) -> dict[str | None, Tally]:
    return _tallies(DailyAnswer.objects.filter(player_id=player_id), "question__question__category__name")


def _tallies(answers: QuerySet[DailyAnswer], by: str) -> dict[Any, Tally]:
    rows = answers.values_list(by).annotate(total=Count("pk"), right=Count("pk", filter=Q(is_correct=True)))
    return {group: Tally(total, right) for group, total, right in rows.order_by(by)}
