import pytest
from django.core.cache import cache

from backend.daily.models import DailyAnswer
from backend.sites.services import site_touch
from tests.api import Api
from tests.factories import make_questions, make_user
from tests.operations import codes
from tests.play import answer, play, today
from tests.queries import query_count

QUESTION = "id correctShare viewerAnswer { isCorrect } reveal { correctOptions { text } explanation } category { name }"
EVERYTHING = f"""query($site: String! = "en", $first: Int! = 30, $after: String) {{ site(slug: $site) {{
  today {{ questions {{ {QUESTION} }} }}
  archive(first: $first, after: $after) {{
    pageInfo {{ endCursor }} edges {{ node {{ date questions {{ {QUESTION} }} }} }}
  }}
  studyRoom {{ unansweredCount week {{ startsOn }} questions {{ {QUESTION} }} }}
  savedQuestions {{ {QUESTION} }}
}} }}"""


@pytest.fixture(autouse=True)
def _pool(clock, en):
    make_questions(en, 70, category="History")


def look(api, **variables):
    return api(EVERYTHING, **variables)["site"]


def archived(api, **variables):
    return {edge["node"]["date"]: edge["node"]["questions"] for edge in look(api, **variables)["archive"]["edges"]}


def ids(questions):
    return [question["id"] for question in questions]


def save(api, question):
    return api("QuestionSave", questionId=question["id"])["questionSave"]


def test_a_set_enters_the_archive_at_the_next_opening(clock, member, guest):
    play(member, True, False)
    play(Api(), False, False)
    clock.set("2027-01-04 23:59:59")
    assert archived(member) == {}

    clock.advance(seconds=1)
    questions = archived(member)["2027-01-04"]
    assert [one["viewerAnswer"] for one in questions[:3]] == [{"isCorrect": True}, {"isCorrect": False}, None]
    assert [one["correctShare"] for one in questions[:3]] == [0.5, 0, None]
    for question in archived(guest)["2027-01-04"]:
        assert question["reveal"]["correctOptions"][0]["text"].startswith("Right")
        assert question["reveal"]["explanation"].startswith("Because")
        assert question["viewerAnswer"] is None


def test_an_open_set_gives_away_neither_keys_nor_shares(member, guest):
    play(member, True)

    seen = look(guest)
    assert {(one["reveal"], one["correctShare"]) for one in seen["today"]["questions"]} == {(None, None)}
    assert (seen["studyRoom"]["questions"], seen["studyRoom"]["unansweredCount"]) == ([], 5)
    [answered] = look(member)["studyRoom"]["questions"]
    assert answered["reveal"]
    assert answered["correctShare"] is None


def test_a_share_follows_a_re_key(clock, en, member):
    play(member, False)
    clock.advance(days=1)
    assert archived(member)["2027-01-04"][0]["correctShare"] == 0

    DailyAnswer.objects.update(is_correct=True)
    site_touch(en.pk)

    assert archived(member)["2027-01-04"][0]["correctShare"] == 1


def test_the_archive_is_paged_and_found_by_date_without_its_empty_days(clock, guest):
    for days in (1, 2, 1):
        today(guest)
        clock.advance(days=days)
    cursor = look(guest, first=2)["archive"]["pageInfo"]["endCursor"]
    on = '{{ site(slug: "en") {{ archivedSet(date: "2027-01-{:02}") {{ date }} }} }}'

    assert [*archived(guest, first=2)] == ["2027-01-07", "2027-01-05"]
    assert [*archived(guest, after=cursor)] == ["2027-01-04"]
    assert [day for day in range(3, 10) if guest(on.format(day))["site"]["archivedSet"]] == [4, 5, 7]
    assert archived(guest, site="ar") == {}


def test_the_archive_cannot_be_replayed(clock, member):
    question = today(member)["today"]["questions"][0]
    clock.advance(days=1)

    assert codes(answer(member, question)) == ["SET_CLOSED"]


def test_the_study_room_holds_this_week_and_saved_questions_outlast_it(clock, member):
    monday = today(member)["today"]["questions"]
    clock.advance(days=1)
    tuesday = today(member)["today"]["questions"]
    answer(member, tuesday[2])
    assert codes(save(member, monday[0])) == []
    assert ids(look(member)["studyRoom"]["questions"]) == ids([tuesday[2], *monday])

    clock.advance(days=6)

    seen = look(member)
    assert seen["studyRoom"]["questions"] == []
    assert ids(seen["savedQuestions"]) == ids(monday[:1])
    assert seen["savedQuestions"][0]["reveal"]


def test_a_sixth_saved_question_is_refused_until_one_is_removed(clock, ar, member):
    make_questions(ar, 5)
    five = today(member)["today"]["questions"]
    clock.advance(days=1)
    sixth, of_another_site = today(member)["today"]["questions"][0], today(member, "ar")["today"]["questions"][0]
    answer(member, sixth)
    answer(member, of_another_site)

    assert [codes(save(member, question)) for question in [*five, five[0], of_another_site]] == [[]] * 7
    assert codes(save(member, sixth)) == ["LIMIT_REACHED"]
    assert ids(look(member)["savedQuestions"]) == ids(five[::-1])
    member.mutate("questionUnsave", questionId=five[0]["id"])
    assert codes(save(member, sixth)) == []


def test_only_an_account_saves_and_only_what_it_may_see(en, admin, member, guest):
    question = today(member)["today"]["questions"][0]
    in_the_pool = {"id": make_questions(en, 1)[0].pk}
    answer(guest, question)

    assert codes(save(guest, question)) == ["FORBIDDEN"]
    assert codes(save(member, question)) == ["FORBIDDEN"]
    assert codes(save(member, in_the_pool)) == codes(save(member, {"id": "x"})) == ["NOT_FOUND"]
    answer(member, question)
    admin.mutate("siteUpdate", site="en", isPublic=False)
    assert codes(save(member, question)) == ["NOT_FOUND"]


def test_removing_a_saved_question_leaves_other_accounts_alone(clock, member):
    question = today(member)["today"]["questions"][0]
    clock.advance(days=1)
    save(member, question)

    Api(make_user()).mutate("questionUnsave", questionId=question["id"])

    assert ids(look(member)["savedQuestions"]) == [question["id"]]


def test_the_pages_cost_the_same_queries_however_long_their_lists(clock, member):
    counts = []
    for days in (1, 4):
        for _ in range(days):
            play(member, True)
            save(member, today(member)["today"]["questions"][0])
            clock.advance(days=1)
        today(member)
        cache.clear()
        counts.append(query_count(lambda: look(member)))
    assert counts[0] == counts[1]
