"""Pages that stay open while a day, and with it a week, ends."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.steps import answer

# The server's clock cannot be moved, so the open day moves a week back and closes now. 51 accounts played in it.
END_THE_WEEK = """
from datetime import timedelta
from django.db.models import F
from django.utils import timezone
from backend.accounts.models import User
from backend.accounts.viewer import Viewer
from backend.daily.open_sets import open_set
from backend.daily.services import daily_answer_submit
from backend.sites.models import Site
from backend.sites.services import site_touch

site, now, week = Site.objects.get(slug="en"), timezone.now(), timedelta(days=7)
question = next(iter(open_set(site=site, now=now).questions.values()))
for number in range(51):
    viewer = Viewer(user=User.objects.create(username=f"veteran{number}"))
    daily_answer_submit(viewer=viewer, question_id=question.id, option_id=question.options[0].id, now=now)
site.days.update(date=F("date") - week, opens_at=F("opens_at") - week, closes_at=now)
site.weeks.update(starts_on=F("starts_on") - week, ends_on=F("ends_on") - week)
site_touch(site.pk)
"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_open_pages_move_to_the_new_set_and_the_old_week_stays_readable(server, open_page):
    # The first two are 25 hours apart, so their own dates never agree.
    zones = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "UTC"]
    waiting, hidden, late = pages = [open_page(f"{server.url}/en/", timezone_id=zone) for zone in zones]
    assert len({page.locator(".today-head .soft").inner_text() for page in pages}) == 1
    waiting.clock.install(time=datetime(2001, 1, 1, tzinfo=UTC))
    waiting.reload()
    for _ in range(5):
        answer(waiting)
    expect(waiting.get_by_role("timer")).to_contain_text(re.compile(r"in[0-2]\d hours"))
    expect(waiting.locator(".stats")).to_be_visible()
    old_question = late.get_by_role("heading", level=2).inner_text()
    expect(hidden.get_by_text(old_question)).to_be_visible()
    hidden.evaluate(SET_HIDDEN, True)

    server.python(END_THE_WEEK)
    waiting.clock.fast_forward("24:00:00")
    hidden.evaluate(SET_HIDDEN, False)
    late.locator(".option").first.click()

    expect(late.get_by_text("That day ended before your answer arrived.")).to_be_visible()
    for page in pages:
        expect(page.get_by_text(old_question)).to_have_count(0)
        expect(page.locator(".option[data-state=open]")).to_have_count(4)

    late.get_by_role("link", name="Leaderboard").click()
    expect(late.get_by_text("Nobody is on this board yet.")).to_be_visible()
    late.get_by_role("radio", name="Past weeks").check()
    expect(late.locator(".standing")).to_have_count(50)
    late.get_by_role("button", name="Show more").click()
    expect(late.locator(".standing")).to_have_count(51)
