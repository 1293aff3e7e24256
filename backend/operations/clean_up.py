"""Dropping rows that nobody will ask for again."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import Q, QuerySet

from backend.core.transactions import batches, writing
from backend.points.models import Player
from backend.webhooks.models import Delivery

GUESTS_KEPT = timedelta(days=180)
DELIVERIES_KEPT = timedelta(days=30)
MOST_PER_ROUND = 20_000


def clean_up(*, now: datetime) -> None:
    long_ago = now - GUESTS_KEPT
    has_left = Q(play_date=None) | Q(play_date__lt=long_ago.date())
    _delete(Player.objects.filter(has_left, user=None, created_at__lt=long_ago))
    _delete(Delivery.objects.filter(finished_at__lt=now - DELIVERIES_KEPT))
    _delete(Session.objects.filter(expire_date__lt=now))


def _delete(rows: QuerySet[Any]) -> None:
    for pks in batches([*rows.values_list("pk", flat=True)[:MOST_PER_ROUND]], 100):
        with writing():
            rows.filter(pk__in=pks).delete()
