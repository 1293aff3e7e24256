import csv
import io

import openpyxl
import pytest

from tests.api import Api
from tests.factories import make_user
from tests.operations import codes
from tests.quizzes.hall import TYPED, Hall, choice

REPORTS = "slideReports { id optionIds correctShare meanSeconds certainAndWrong content { options { text } } }"


@pytest.fixture
def hall(clock, en):
    """On the first slide Sara is right after 6 s and "=Omar" wrong after 12 s. On the second, both type at once."""
    hall = Hall(en, choice(), TYPED)
    sara, omar = hall.join("Sara", "=Omar")
    hall.advance_to("ANSWERING")
    for ticket, start in [(sara, "Right"), (omar, "Wrong")]:
        clock.advance(seconds=6)
        hall.pick(ticket, start)
    hall.advance_to("SCOREBOARD")
    hall.advance_to("ANSWERING")
    hall.send("gameAnswerSubmit", sara, text="القاهره")
    hall.send("gameAnswerSubmit", omar, text="Cairo")
    hall.advance_to("FINISHED")
    return hall


def test_a_report_gives_each_slides_share_and_time(hall):
    first, _second = hall.game(REPORTS)["slideReports"]
    assert (first["correctShare"], first["meanSeconds"], hall.scores) == (0.5, 9, {"Sara": 1900, "=Omar": 0})


def test_a_new_key_or_a_void_scores_the_game_again(hall):
    first, second = hall.game(REPORTS)["slideReports"]
    options = zip(first["optionIds"], first["content"]["options"], strict=True)
    wrong = [id for id, option in options if option["text"].startswith("Wrong")]

    def change(name, slide, **input):
        return codes(hall.host.mutate(name, slideId=slide["id"], **input)), hall.scores

    assert change("gameSlideRekey", first, optionIds=[]) == (["INVALID"], {"Sara": 1900, "=Omar": 0})
    assert change("gameSlideRekey", first, optionIds=wrong) == ([], {"Sara": 1000, "=Omar": 800})
    assert change("gameSlideRekey", second, acceptedAnswers=["القاهرة", "cairo"]) == ([], {"Sara": 1000, "=Omar": 1800})
    assert change("gameSlideVoid", second, isVoid=True) == ([], {"Sara": 0, "=Omar": 800})
    assert change("gameSlideVoid", second, isVoid=False) == ([], {"Sara": 1000, "=Omar": 1800})


def test_a_report_names_who_was_certain_and_wrong(clock, en):
    hall = Hall(en, scoring="CONFIDENCE")
    tickets = hall.join("Sure", "Unsure")
    hall.advance_to("ANSWERING")
    for ticket, level in zip(tickets, ["CERTAIN", "GUESSING"], strict=True):
        hall.pick(ticket, "Wrong", confidence=level)
    hall.advance_to("FINISHED")
    assert hall.game(REPORTS)["slideReports"][0]["certainAndWrong"] == ["Sure"]


def test_the_downloads_are_the_hosts_alone_and_keep_a_name_as_text(hall):
    def download(api, suffix):
        return api.django.get(f"/downloads/games/{hall.id}.{suffix}")

    book = openpyxl.load_workbook(io.BytesIO(download(hall.host, "xlsx").getvalue()))
    assert book.sheetnames == ["Players", "Questions", "Answers"]
    assert [cell.value for cell in book["Players"][2]] == [1, "Sara", None, 1900, 2, 900, 1000]
    assert (book["Players"]["B3"].value, book["Players"]["B3"].data_type) == ("=Omar", "s")
    rows = [*csv.reader(download(hall.host, "csv").getvalue().decode("utf-8-sig").splitlines())]
    assert [row[1] for row in rows] == ["Player", "Sara", "'=Omar"]
    assert download(Api(make_user()), "csv").status_code == 403
