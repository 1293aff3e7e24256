"""A live game over real WebSockets."""

import json

import pytest

from tests.operations import GraphQLFailure
from tests.quizzes.hall import TYPED, WATCH_SELF, WATCH_STAGE, Hall, choice

pytestmark = pytest.mark.usefixtures("clock", "served")


def watch(served, ticket):
    socket = served.socket()
    return socket.subscribe(WATCH_STAGE, ticket=ticket), socket.subscribe(WATCH_SELF, ticket=ticket)


def test_no_phone_learns_the_key_or_its_result_before_the_reveal(clock, served, en):
    hall = Hall(en, TYPED)
    sara, omar = hall.join("Sara 🦊", "Omar")
    stage, own = watch(served, sara)
    assert (stage.next()["phase"], own.next()["nickname"]) == ("LOBBY", "Sara 🦊")
    hall.advance_to("ANSWERING")
    hall.send("gameAnswerSubmit", sara, text="القاهرة")
    stage.until(answerCount=1)
    reloaded_stage, reloaded_own = watch(served, sara)

    assert reloaded_stage.next()["slide"]["id"] == hall.slide["id"]
    mine = reloaded_own.next()
    assert (mine["nickname"], mine["score"], mine["streak"], mine["lastResult"]) == ("Sara 🦊", 0, 0, None)
    assert mine["answer"] is not None
    assert "القاهرة" not in json.dumps([stage.seen, own.seen, reloaded_stage.seen], ensure_ascii=False)

    hall.send("gameAnswerSubmit", omar, text="الجيزة")
    assert stage.until(phase="REVEAL")["correctCount"] == 1
    assert own.until(score=1000)["lastResult"] == {"isCorrect": True, "points": 1000}
    behind = watch(served, omar)[1].next()
    assert (behind["rank"], behind["rival"], behind["pointsBehind"]) == (2, "Sara 🦊", 1000)


def test_a_slide_ends_at_its_timer_and_a_late_joiner_gets_the_time_that_is_left(clock, served, en):
    hall = Hall(en)
    hall.join("Sara")
    hall.advance_to("ANSWERING")
    clock.advance(seconds=12)
    late = hall.join("Late")
    stage, own = watch(served, late)
    assert stage.next()["deadline"] == "2027-01-04T12:00:30+00:00"
    hall.pick(late, "Right")

    clock.advance(seconds=19)
    served.notice_time()
    stage.until(phase="REVEAL")
    own.until(score=800)


def test_a_slide_does_not_wait_for_a_player_who_is_gone(clock, served, en):
    hall = Hall(en, choice(timer_s=240))
    hall.join("Gone")
    clock.advance(minutes=1)
    sara = hall.join("Sara")
    stage, _own = watch(served, sara)
    hall.advance_to("ANSWERING")
    hall.pick(sara, "Right")
    stage.until(phase="REVEAL")


def test_the_host_can_hide_the_key_and_the_scoreboard(served, en):
    hall = Hall(en, choice(), choice(), hidesKey=True, hidesScoreboard=True)
    sara = hall.join("Sara")
    stage, own = watch(served, sara)
    hall.advance_to("ANSWERING")
    hall.pick(sara, "Wrong")
    stage.until(phase="REVEAL")
    hall.advance_to("FINISHED")
    stage.until(phase="FINISHED")

    assert not any(event["reveal"] or event["leaders"] or event["phase"] == "SCOREBOARD" for event in stage.seen)
    assert own.until(lambda event: event["lastResult"])["rank"] is None


def test_a_removed_player_is_told_and_only_the_host_watches_the_whole_game(served, en, admin):
    hall = Hall(en)
    stage, _own = watch(served, hall.join("Rude"))
    stage.next()
    whole = "subscription($id: ID!) { hostedGameUpdated(gameId: $id) { newcomers { id } } }"
    [rude] = served.socket(hall.host).subscribe(whole, id=hall.id).next()["newcomers"]
    hall.host.mutate("participantRemove", participantId=rude["id"])

    with pytest.raises(GraphQLFailure, match="NOT_FOUND"):
        stage.until(lambda event: False)
    with pytest.raises(GraphQLFailure, match="FORBIDDEN"):
        served.socket(admin).subscribe(whole, id=hall.id).next()


def test_each_reveal_brings_a_result_even_one_that_equals_the_last(clock, served, en):
    hall = Hall(en, choice(), choice())
    sara = hall.join("Sara")
    own = served.socket().subscribe("ParticipantUpdated", ticket=sara)
    assert own.next()["lastResult"] is None
    for _slide in range(2):
        hall.advance_to("ANSWERING")
        hall.pick(sara, "Wrong")
        hall.advance_to("REVEAL")
        assert own.next()["lastResult"] == {"isCorrect": False, "points": 0}
