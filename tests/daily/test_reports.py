import pytest
from django.utils import timezone

from backend.accounts.viewer import Viewer
from backend.daily.rules import key_looks_wrong
from backend.daily.services import daily_answer_submit
from tests.api import Api
from tests.factories import make_questions, make_user
from tests.operations import GraphQLFailure, codes
from tests.play import answer, today
from tests.queries import query_count

FLAGGED = """{ site(slug: "en") { flaggedQuestions { edges { node {
  id isSuspicious answerCount options { answerCount } corrections { editorName }
  reportTallies { reason count } reportComments { displayName text } } } } } }"""


@pytest.fixture
def questions(clock, en, guest):
    make_questions(en, 15)
    return today(guest)["today"]["questions"]


def flagged(editor):
    return [edge["node"] for edge in editor(FLAGGED)["site"]["flaggedQuestions"]["edges"]]


def report(api, question, reason="WRONG_KEY", **more):
    return codes(api.mutate("questionReport", questionId=question["id"], reason=reason, **more))


def crowd_answers(question, counts):
    """How many guests pick the key, then each wrong option."""
    options = sorted(question["options"], key=lambda option: option["text"])
    for option, count in zip(options, counts, strict=True):
        for number in range(count):
            viewer = Viewer(guest_key=f"{option['id']}{number}")
            daily_answer_submit(
                viewer=viewer, question_id=int(question["id"]), option_id=option["id"], now=timezone.now()
            )


def test_reports_reach_the_editor_one_for_each_player(questions, guest, member, editor):
    answer(guest, questions[0])
    assert report(guest, questions[0]) == []
    assert report(member, questions[0], "WORDING") == []
    assert report(member, questions[0], comment=" <b>See</b>\x07\nthe atlas ") == []
    [question] = flagged(editor)
    assert question["reportTallies"] == [{"reason": "WRONG_KEY", "count": 2}]
    assert question["reportComments"] == [{"displayName": "member", "text": "<b>See</b>\nthe atlas"}]


@pytest.mark.parametrize("action", ["questionReportsDismiss", "questionVoid"])
def test_dealing_with_a_question_closes_its_reports_until_someone_else_reports_it(questions, member, editor, action):
    report(member, questions[0])
    assert codes(editor.mutate(action, questionId=questions[0]["id"])) == []
    assert report(member, questions[0]) == ["CONFLICT"]
    assert flagged(editor) == []
    report(Api(make_user()), questions[0])
    assert len(flagged(editor)) == 1


def test_bad_reports_are_refused(questions, ar, guest, member, editor):
    assert report(member, {"id": "999999"}) == ["NOT_FOUND"]
    assert report(member, questions[0], comment="x" * 501) == ["INVALID"]
    assert report(member, questions[0], "OTHER", comment=" \u200f") == ["INVALID"]
    assert report(guest, questions[0]) == ["FORBIDDEN"]
    assert report(Api(make_user(is_banned=True)), questions[0]) == ["FORBIDDEN"]
    assert flagged(editor) == []
    assert [report(member, questions[0]) for _ in range(21)][-2:] == [[], ["RATE_LIMITED"]]
    for outsider in (member, Api(make_user(edits=[ar]))):
        for query in (FLAGGED, '{ site(slug: "en") { usedSet { date } } }'):
            with pytest.raises(GraphQLFailure, match="FORBIDDEN"):
                outsider(query)


@pytest.mark.parametrize(
    ("key", "rival", "answers", "expected"),
    [(1, 9, 10, True), (0, 9, 9, False), (3, 7, 10, False), (10, 35, 100, False), (40, 60, 100, False)],
)
def test_what_looks_like_a_wrong_key(key, rival, answers, expected):
    assert key_looks_wrong(key_count=key, rival_count=rival, answer_count=answers) is expected


def test_suspicious_rates_are_pointed_out_until_an_editor_has_looked(clock, questions, editor):
    crowd_answers(questions[0], [1, 10, 1, 0])
    crowd_answers(questions[1], [1, 4, 4, 3])
    crowd_answers(questions[2], [10, 1, 1, 0])
    clock.advance(days=2)
    assert [(one["id"], one["isSuspicious"]) for one in flagged(editor)] == [(questions[0]["id"], True)]
    editor.mutate("questionReportsDismiss", questionId=questions[0]["id"])
    assert flagged(editor) == []


def test_the_list_costs_the_same_however_long_it_is(questions, editor):
    costs = []
    for count in (1, 5):
        for api in [Api(make_user()) for _ in range(count)]:
            for question in questions[:count]:
                report(api, question, comment="Hm")
        assert len(flagged(editor)) == count
        costs.append(query_count(lambda: flagged(editor)))
    assert costs[0] == costs[1]
