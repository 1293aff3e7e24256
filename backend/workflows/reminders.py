"""The day's two pushes: the set is open, and the flame is about to end."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Count, Exists, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from backend.daily.models import DailyAnswer
from backend.daily.open_sets import OpenSet, open_set
from backend.daily.selectors import due_sets
from backend.notifications.models import PushSubscription, Topic
from backend.notifications.push_sending import notice_send, notices_prune
from backend.notifications.services import Compose, Message, notice_publish
from backend.points.models import Player
from backend.sites.models import Site

FLAME_WARNING = timedelta(hours=4)


@dataclass(frozen=True)
class Reminder:
    topic: Topic
    compose: Compose
    # Asked again for each batch, so a player who has played meanwhile is left in peace.
    audience: QuerySet[PushSubscription]


def reminders_send() -> datetime | None:
    """Queue and send what is due on every public site, and say when the next retry is."""
    retries = []
    for site in Site.objects.filter(is_public=True):
        today = open_set(site=site, now=timezone.now())
        for reminder in _reminders_due(today, timezone.now()):
            notice = notice_publish(
                site=site,
                key=f"{reminder.topic}:{today.day.date}",
                topic=reminder.topic,
                compose=reminder.compose,
                audience=reminder.audience,
                expires_at=today.day.closes_at,
            )
            retries.append(notice_send(notice, audience=reminder.audience))
    notices_prune(now=timezone.now())
    return min(filter(None, retries), default=None)


def _reminders_due(today: OpenSet, now: datetime) -> Iterator[Reminder]:
    if not today.questions:
        return
    site = today.site
    subscribers = PushSubscription.objects.exclude(user__is_banned=True)
    players = Player.objects.filter(site=site)
    as_account, as_guest = _subscriber_among(players.filter(play_date=today.day.date))
    yield Reminder(Topic.SET_OPEN, lambda: _set_is_open(site), subscribers.filter(~as_account, ~as_guest))

    if today.day.closes_at - now <= FLAME_WARNING and due_sets(site.pk).filter(day=today.day).exists():
        as_account, as_guest = _subscriber_among(_able_to_save_a_flame(players, today))
        yield Reminder(Topic.FLAME_AT_RISK, lambda: _flame_is_ending(site), subscribers.filter(as_account | as_guest))


def _subscriber_among(players: QuerySet[Player]) -> tuple[Exists, Exists]:
    """As an account and as a guest: apart, so that each is a look-up in an index."""
    return Exists(players.filter(user=OuterRef("user"))), Exists(players.filter(guest_key=OuterRef("guest_key")))


def _able_to_save_a_flame(players: QuerySet[Player], today: OpenSet) -> QuerySet[Player]:
    """Their flame still burns, today has not fed it, and a question is left to try."""
    answers = DailyAnswer.objects.filter(player=OuterRef("pk"), question_id__in=today.questions)
    answered = Subquery(answers.values("player").annotate(count=Count("pk")).values("count"))
    return players.alias(answered=Coalesce(answered, 0)).filter(
        flame__gt=0,
        flame_date__gte=today.last_due_date or date.min,
        flame_date__lt=today.day.date,
        answered__lt=len(today.questions),
    )


def _set_is_open(site: Site) -> Message:
    body = _("A new set is open on %(site)s. How many will you get right?") % {"site": site.name}
    return Message(title=_("Today's questions are here"), body=body)


def _flame_is_ending(site: Site) -> Message:
    body = _("One right answer on %(site)s today keeps it burning.") % {"site": site.name}
    return Message(title=_("Your flame ends in a few hours"), body=body)
