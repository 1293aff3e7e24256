import pytest

from tests.api import Api
from tests.content_pipeline.road import GOLD, MOON, NILE, bring, choice, work
from tests.factories import make_questions, make_user
from tests.operations import codes
from tests.play import today

BANK = """query($site: String!, $filter: QuestionFilter) { site(slug: $site) { questions(filter: $filter) {
  edges { node { id version state category { name } content { text } revision { status }
  changes { edges { node { kind editorName differences { part before after } } } } } } } } }"""
CATEGORIES = '{ site(slug: "en") { categories { id name questionCount } } }'


def bank(api, site="en", **filter):
    return [edge["node"] for edge in api(BANK, site=site, filter=filter)["site"]["questions"]["edges"]]


def seen(question):
    return {"questionId": question["id"], "version": question["version"]}


def content(text, key="Right Nile"):
    options = [{"text": option, "isCorrect": option == key} for option in (key, "The Niger", "The Congo")]
    return {"kind": "SINGLE_CHOICE", "text": text, "options": options}


@pytest.mark.parametrize("search", ["الاندلس", "مَدينه", "قرطبه", "١٤٩٢"])
def test_search_ignores_how_arabic_is_spelled(ar, admin, search):
    wanted = choice("أي مدينة في الأندلس سقطت عام 1492؟", "غرناطة", "قرطبة", "طليطلة")
    bring(ar, wanted, choice("ما أطول نهر في أفريقيا؟", "النيل", "النيجر", "الكونغو"), approve=True)
    assert [one["content"]["text"] for one in bank(admin, "ar", search=search)] == [wanted.text]


def test_an_edit_is_checked_again_and_its_author_recorded(en, editor):
    bring(en, NILE, approve=True)
    [question] = bank(editor)

    editor.mutate("questionEdit", **seen(question), content=content("Which river flows through Aswan?"))
    assert bank(editor, isInPool=True) == []
    work()

    [edited] = bank(editor, isInPool=True)
    [change] = [edge["node"] for edge in edited["changes"]["edges"] if edge["node"]["kind"] == "EDITED"]
    assert change["editorName"] == "editor"
    assert {"part": "TEXT", "before": NILE.text, "after": "Which river flows through Aswan?"} in change["differences"]
    [error] = Api(make_user(edits=[en])).mutate("questionRetire", **seen(question))["errors"]
    assert (error["code"], error["message"]) == ("CONFLICT", "editor changed this question after you opened it.")


def test_an_edit_that_is_flagged_stays_out_of_the_pool(en, editor):
    bring(en, NILE, approve=True)
    editor.mutate("questionEdit", **seen(bank(editor)[0]), content=content("Which river is the Nile?", key="Nile"))
    work()
    assert (bank(editor, isInPool=True), bank(editor)[0]["revision"]) == ([], {"status": "FLAGGED"})


def test_a_retired_question_is_not_drawn_and_a_played_one_is_not_rewritten(clock, en, editor):
    bring(en, NILE, MOON, GOLD, approve=True)
    editor.mutate("questionRetire", **seen(bank(editor, search="moon")[0]))

    assert {one["text"] for one in today(editor)["today"]["questions"]} == {NILE.text, GOLD.text}
    played = seen(bank(editor, search="khartoum")[0])
    assert codes(editor.mutate("questionEdit", **played, content=content("Other?"))) == ["TOO_LATE"]
    editor.mutate("questionRestore", **seen(bank(editor, search="moon")[0]))
    clock.advance(days=1)
    assert [one["text"] for one in today(editor)["today"]["questions"]] == [MOON.text]


def test_categories_are_renamed_and_merged_with_their_questions(en, editor):
    def categories():
        return {one["name"]: one for one in editor(CATEGORIES)["site"]["categories"]}

    make_questions(en, 2, category="Space")
    make_questions(en, 1, category="Stars")
    space, stars = (categories()[name]["id"] for name in ("Space", "Stars"))

    assert codes(editor.mutate("categoryRename", categoryId=stars, name="SPACE ")) == ["CONFLICT"]
    editor.mutate("categoryRename", categoryId=space, name="Astronomy")
    editor.mutate("categoryDelete", categoryId=stars, intoId=space)

    assert {name: one["questionCount"] for name, one in categories().items()} == {"Astronomy": 3}
