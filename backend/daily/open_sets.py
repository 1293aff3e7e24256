"""Each site's open set, kept in memory under the site's revision."""

from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import Max

from backend.daily.draw import set_draw
from backend.daily.selectors import SetQuestion, due_sets, questions_by_set
from backend.points.ledger import Boards, boards_open
from backend.sites.models import GameDay, Site


@dataclass(frozen=True, slots=True)
class OpenSet:
    site: Site
    day: GameDay
    questions: dict[int, SetQuestion]
    boards: Boards
    # See `Streaks.after_missed_days`.
    last_due_date: date | None


_open_sets: dict[int, OpenSet] = {}


def open_set(*, site: Site, now: datetime) -> OpenSet:
    """Pass a site that was just read, as its revision says whether the copy in memory still holds."""
    kept = _open_sets.get(site.pk)
    if kept and kept.site.revision == site.revision and now < kept.day.closes_at and kept.questions:
        return kept
    daily_set = set_draw(site=site, now=now)
    day = daily_set.day
    earlier = due_sets(site.pk).filter(day__date__lt=day.date)
    _open_sets[site.pk] = loaded = OpenSet(
        site=site,
        day=day,
        questions={question.id: question for question in questions_by_set([daily_set.pk])[daily_set.pk]},
        boards=boards_open(day.week),
        last_due_date=earlier.aggregate(last=Max("day__date"))["last"],
    )
    return loaded


def remembered_set_with(question_id: int) -> OpenSet | None:
    """A guess that costs no query. Check its site's revision before acting on it."""
    return next((kept for kept in [*_open_sets.values()] if question_id in kept.questions), None)
