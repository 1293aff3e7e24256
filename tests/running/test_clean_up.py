from django.utils import timezone

from backend.operations.clean_up import clean_up
from backend.points.models import Player
from backend.webhooks.models import Delivery, Webhook
from tests.api import Api
from tests.factories import make_questions
from tests.play import board, play


def test_only_guests_who_left_half_a_year_ago_are_dropped(clock, en, member):
    make_questions(en, 10)
    gone, returning = Api(), Api()
    for player in (gone, returning, member):
        play(player, True)
    clock.advance(days=170)
    play(returning, False)
    clock.advance(days=11)

    clean_up(now=timezone.now())

    assert sorted(Player.objects.values_list("points", flat=True)) == [8, 11]
    assert board(gone, "ALL_TIME") == [("member", 8)]


def test_deliveries_are_dropped_a_month_after_they_finish(clock, db):
    webhook = Webhook.objects.create(created_at=timezone.now())
    waiting = webhook.deliveries.create(created_at=timezone.now())
    webhook.deliveries.create(created_at=timezone.now(), finished_at=timezone.now())
    clock.advance(days=31)
    recent = webhook.deliveries.create(created_at=timezone.now(), finished_at=timezone.now())

    clean_up(now=timezone.now())

    assert set(Delivery.objects.all()) == {waiting, recent}
