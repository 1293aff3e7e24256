from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from backend.sites.rules import Schedule
from backend.sites.services import game_day, site_update
from tests.api import Api
from tests.factories import make_questions
from tests.operations import codes
from tests.play import answer, play, today

ZONES = ["UTC", "Asia/Riyadh", "Africa/Cairo", "Europe/London", "Pacific/Kiritimati", "Pacific/Pago_Pago"]


def scheduled(site, zone, opening_time):
    site.time_zone, site.opening_time = zone, opening_time
    site.save()
    make_questions(site, 20)


def test_a_set_gives_way_at_the_opening(clock, en, guest):
    scheduled(en, "Asia/Riyadh", time(18))
    clock.set("2027-01-05 14:59:59")
    assert today(guest)["today"]["date"] == "2027-01-04"
    clock.advance(seconds=1)
    assert today(guest)["today"]["date"] == "2027-01-05"


def test_an_opening_time_that_does_not_exist_hurts_no_streak(clock, en, guest):
    scheduled(en, "Africa/Cairo", time(0))
    clock.set("2027-04-29 21:59:59")
    play(guest, True)
    clock.advance(seconds=1)
    day = today(guest)["today"]
    assert (day["date"], day["opensAt"], day["closesAt"]) == (
        "2027-04-30",
        "2027-04-29T22:00:00+00:00",
        "2027-04-30T21:00:00+00:00",
    )
    play(guest, True)
    clock.set("2027-04-30 21:00")
    assert play(guest, True)[0]["player"]["flame"] == 3


def test_an_opening_time_that_occurs_twice_opens_once(clock, en, guest):
    scheduled(en, "Europe/London", time(1, 30))
    seen = []
    for moment in ["00:29:59", "00:30", "01:10", "01:30"]:
        clock.set(f"2027-10-31 {moment}")
        seen.append(today(guest)["today"])
    assert seen[0]["date"] == "2027-10-30"
    assert seen[1]["opensAt"] == "2027-10-31T00:30:00+00:00"
    assert seen[1] == seen[2] == seen[3]


@given(st.sampled_from(ZONES), st.times(), st.integers(1_770_000_000, 1_900_000_000))
def test_every_moment_lies_in_one_game_day(zone, opening_time, timestamp):
    moment = datetime.fromtimestamp(timestamp, UTC)
    schedule = Schedule(ZoneInfo(zone), opening_time.replace(fold=0))
    day = schedule.day_at(moment)
    assert schedule.opening(day) <= moment < schedule.opening(day + timedelta(days=1))


def test_a_change_of_schedule_or_size_starts_with_the_next_set(clock, en, guest, admin):
    make_questions(en, 20)
    before = today(guest)["today"]
    changed = admin("SiteUpdate", site="en", timeZone="Asia/Riyadh", openingTime="09:00", setSize=2)["siteUpdate"]
    assert changed == {"site": {"timeZone": "Asia/Riyadh", "openingTime": "09:00:00", "setSize": 2}, "errors": []}
    assert today(guest)["today"] == before | {"closesAt": "2027-01-05T06:00:00+00:00"}
    clock.set("2027-01-05 06:00")
    after = today(guest)["today"]
    assert (after["date"], len(after["questions"])) == ("2027-01-05", 2)


def test_a_date_that_a_change_of_zone_steps_over_breaks_no_streak(clock, en, guest, admin):
    make_questions(en, 20)
    play(guest, True)
    admin.mutate("siteUpdate", site="en", timeZone="Pacific/Kiritimati")
    clock.set("2027-01-05 10:00")
    assert today(guest)["today"]["date"] == "2027-01-06"
    assert play(guest, True)[0]["player"]["flame"] == 2


@settings(max_examples=20)
@given(
    st.lists(st.tuples(st.sampled_from(ZONES), st.integers(0, 23), st.integers(0, 6), st.integers(0, 90)), max_size=8)
)
def test_days_and_weeks_follow_each_other_whatever_is_changed(en, changes):
    now = datetime(2027, 3, 24, tzinfo=UTC)
    with transaction.atomic():
        for zone, hour, week_start, hours_later in changes:
            site = site_update(site=en, now=now, time_zone=zone, opening_time=time(hour), week_start=week_start)
            now += timedelta(hours=hours_later)
            day = game_day(site=site, now=now)
            assert day.opens_at <= now < day.closes_at
            assert day.week.starts_on <= day.date <= day.week.ends_on
        for one, following in pairwise(en.days.order_by("date")):
            assert (following.date - one.date, following.opens_at) == (timedelta(days=1), one.closes_at)
        for one, following in pairwise(en.weeks.order_by("starts_on")):
            assert following.starts_on - one.ends_on == timedelta(days=1)
        transaction.set_rollback(True)


def test_a_new_first_weekday_is_in_force_from_the_next_week(clock, en, admin):
    admin.mutate("siteUpdate", site="en", weekStart="SATURDAY")
    clock.set("2027-01-16 12:00")
    weeks = admin('{ site(slug: "en") { weeks { edges { node { startsOn endsOn } } } } }')["site"]["weeks"]["edges"]
    assert [tuple(edge["node"].values()) for edge in weeks] == [
        ("2027-01-16", "2027-01-22"),
        ("2027-01-11", "2027-01-15"),
        ("2027-01-04", "2027-01-10"),
    ]


def test_the_ready_sites_start_their_weeks_on_saturday_and_monday(clock, ar, en):
    assert game_day(site=ar, now=timezone.now()).week.starts_on == date(2027, 1, 2)
    assert game_day(site=en, now=timezone.now()).week.starts_on == date(2027, 1, 4)


@pytest.mark.parametrize(
    "change",
    [
        {"timeZone": "Mars/Olympus"},
        {"timeZone": "../etc"},
        {"setSize": 0},
        {"openingTime": "09:00+03:00"},
        {"name": " "},
        {"answerPoints": -1},
    ],
)
def test_a_bad_setting_is_named_and_changes_nothing(en, admin, change):
    [error] = admin.mutate("siteUpdate", site="en", **{"correctPoints": 9} | change)["errors"]
    assert (error["code"], error["field"]) == ("INVALID", *change)
    en.refresh_from_db()
    assert en.correct_points == 5


def test_only_an_admin_changes_settings(guest, member, editor):
    for api in (guest, member, editor):
        assert codes(api.mutate("siteUpdate", site="en", setSize=1)) == ["FORBIDDEN"]


def test_a_hidden_site_is_open_to_its_editors_only(en, editor, admin):
    make_questions(en, 1)
    [question] = today(editor)["today"]["questions"]
    admin.mutate("siteUpdate", site="en", isPublic=False)
    assert today(editor)["name"] == "Fawazeer"
    assert today(Api()) is None
    assert Api()("{ sites { slug } }") == {"sites": [{"slug": "ar"}]}
    assert codes(answer(Api(), question)) == ["NOT_FOUND"]
