from django.contrib.admin import site as admin_site
from django.urls import reverse

from backend.accounts.models import User
from backend.points.models import LedgerEntry
from backend.sites.selectors import site_get
from tests.api import Api
from tests.factories import make_questions, make_user
from tests.operations import PASSWORD
from tests.play import play, today


def url(model, action, *arguments):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{action}", args=arguments)


def standing(api):
    return api("Leaderboards", site="en")["site"]["week"]["viewerStanding"]


def test_every_page_opens(en, admin, member):
    make_questions(en, 5)
    play(member, True)

    for model in admin_site._registry:
        assert admin.django.get(url(model, "changelist"), {"q": "member"}).status_code == 200
        if row := model.objects.first():
            assert admin.django.get(url(model, "change", row.pk)).status_code == 200
    assert member.django.get("/admin/").status_code == 302


def test_the_ledger_cannot_be_written(en, admin, member):
    make_questions(en, 5)
    play(member, True)
    entry = LedgerEntry.objects.get()

    for page in (url(LedgerEntry, "add"), url(LedgerEntry, "change", entry.pk), url(LedgerEntry, "delete", entry.pk)):
        assert admin.django.post(page, {"points": 1000, "post": "yes"}).status_code == 403


def test_a_ban_and_a_deletion_reach_the_boards(clock, en, admin, member):
    make_questions(en, 5)
    banned, deleted = make_user(), make_user()
    for user in (banned, deleted):
        play(Api(user), True, True)
    play(member, True)

    admin.django.post(url(User, "change", banned.pk), {"is_banned": "on"})
    assert standing(member)["rank"] == 2
    admin.django.post(url(User, "delete", deleted.pk), {"post": "yes"})
    assert standing(member)["rank"] == 1


def test_a_services_refusal_is_shown(admin):
    page = admin.django.post(url(User, "change", User.objects.get().pk), {}, follow=True)

    assert "This is the only admin" in page.text
    assert User.objects.get().is_superuser


def test_a_change_of_schedule_reaches_the_open_day(clock, en, admin):
    today(admin)
    page = url(type(en), "change", en.pk)

    admin.django.post(page, admin.django.get(page).context["adminform"].form.initial | {"opening_time": "18:00"})

    assert site_get("en").opening_time.hour == 18
    assert today(admin)["nextOpensAt"] == "2027-01-05T18:00:00+00:00"


def test_the_login_shares_the_apps_limit_on_guesses(clock, admin, guest):
    def log_in(password):
        return Api().django.post("/admin/login/", {"username": "boss", "password": password})

    assert log_in(PASSWORD).status_code == 302
    for _ in range(4):
        log_in("guess")
        guest.auth("auth/login", username="boss", password="guess")

    assert "Too many failed login attempts" in log_in(PASSWORD).text
