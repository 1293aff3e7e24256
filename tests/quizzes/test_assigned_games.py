import pytest

from tests.operations import codes
from tests.quizzes.hall import Hall, choice

DEADLINE = "2027-01-05T12:00:00Z"
PUPILS = "pupils { id name code hasStarted handedInAt }"


@pytest.fixture
def assign(clock, en):
    return lambda **settings: Hall(en, choice(), choice(), mode="ASSIGNED", closesAt=DEADLINE, **settings)


def test_keys_and_scores_wait_for_the_deadline(assign, clock):
    hall = assign()
    sara = hall.join("Sara")
    for start in ("Right", "Wrong"):
        hall.turn_page(sara)
        clock.advance(seconds=15)
        assert hall.pick(sara, start) == []
        attempt = hall.attempt(sara)
        hidden = [attempt["score"], attempt["rank"], attempt["current"]["result"], attempt["current"]["reveal"]]
        assert (hidden, attempt["board"], attempt["review"]) == ([None] * 4, [], [])
    assert hall.attempt(sara)["handedInAt"]

    clock.advance(days=1)

    attempt = hall.attempt(sara)
    assert [one["result"]["points"] for one in attempt["review"]] == [750, 0]
    assert attempt["board"] == [{"name": "Sara", "score": 750}]
    assert codes(hall.try_join("Late")) != []


def test_an_attempt_resumes_on_its_slide_and_its_timer_does_not_restart(assign, clock):
    hall = assign(showsAnswersAtOnce=True)
    sara = hall.join("Sara")
    opened = hall.turn_page(sara)
    clock.advance(seconds=31)

    again = hall.phone.mutate("attemptAdvance", "attempt { position deadline }", ticket=sara, fromPosition=0)
    assert again["attempt"] == {"position": 1, "deadline": opened["deadline"]}
    assert hall.pick(sara, "Right") == ["TOO_LATE"]
    hall.turn_page(sara)
    assert (hall.pick(sara, "Right"), hall.pick(sara, "Wrong")) == ([], ["ALREADY_ANSWERED"])
    assert hall.attempt(sara)["current"]["result"] == {"isCorrect": True, "points": 1000}


def test_without_a_timer_a_slow_answer_gets_full_points(assign, clock):
    hall = assign(hasTimer=False, showsAnswersAtOnce=True)
    sara = hall.join("Sara")
    hall.turn_page(sara)
    clock.advance(hours=3)
    assert (hall.pick(sara, "Right"), hall.attempt(sara)["score"]) == ([], 1000)


def test_a_class_list_admits_by_code_and_shows_who_has_not_handed_in(assign):
    hall = assign()
    assert hall.control("pupilsAdd", names=["Sara", " ", "Omar"]) == []
    [code] = [one["code"] for one in hall.game(PUPILS)["pupils"] if one["name"] == "Sara"]
    assert codes(hall.try_join("Stranger")) != []

    ticket = hall.join("", code=code.lower())
    for _slide in range(2):
        hall.turn_page(ticket)
        hall.pick(ticket, "Right")

    assert hall.join("", code=code) == ticket
    handed_in = {one["name"]: bool(one["handedInAt"]) for one in hall.game(PUPILS)["pupils"]}
    assert handed_in == {"Sara": True, "Omar": False}


def test_the_host_resets_an_attempt_and_reopens_a_closed_game(assign, clock):
    hall = assign()
    sara = hall.join("Sara")
    hall.turn_page(sara)
    hall.pick(sara, "Right")
    clock.advance(days=2)
    assert hall.attempt(sara)["isOver"]

    assert hall.control("gameExtend", closesAt=DEADLINE) == ["INVALID"]
    assert hall.control("gameExtend", closesAt="2027-01-09T12:00:00Z") == []
    assert codes(hall.host.mutate("attemptReset", participantId=hall.standings["Sara"]["id"])) == []

    assert (hall.scores, hall.turn_page(sara)["position"]) == ({"Sara": 0}, 1)
    assert hall.pick(sara, "Wrong") == []
