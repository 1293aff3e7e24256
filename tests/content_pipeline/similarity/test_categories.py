from random import Random

import numpy as np
import pytest

from backend.content_pipeline.generators.facts import FACT_LANGUAGES, fact_entries
from backend.content_pipeline.similarity.categories import EXAMPLES_PER_CATEGORY, Categoriser

EXAMPLES = [
    ("Which team won the football cup?", "sport"),
    ("Who scored the most football goals?", "sport"),
    ("How long is a tennis match?", "sport"),
    ("Which planet has rings?", "space"),
    ("How far is the nearest planet?", "space"),
    ("What orbits the Sun?", "space"),
]


@pytest.mark.parametrize("language", FACT_LANGUAGES)
def test_it_files_questions_that_it_did_not_learn_from(language):
    examples = [(entry.content.text, entry.category) for entry in fact_entries(language, Random(1))]
    texts, labels = zip(*examples[:200], strict=True)

    guesses = Categoriser(examples[200:]).guess(texts)

    assert sum(guess.label == label for guess, label in zip(guesses, labels, strict=True)) >= 160


def test_it_is_confident_only_of_what_resembles_its_examples():
    known, *unknown = Categoriser(EXAMPLES).guess(["Which planets orbit fastest?", "ما جمع كلمة قلم؟", ""])

    assert (known.label, known.is_confident) == ("space", True)
    assert [guess.is_confident for guess in unknown] == [False, False]


@pytest.mark.parametrize("count", [0, 3, 5])
def test_it_makes_no_guess_until_two_categories_have_a_few_examples(count):
    assert Categoriser(EXAMPLES[:count]).guess(["Which planet?"]) == [None]


def test_it_learns_from_a_bounded_sample():
    crowd = [("football", "sport")] * EXAMPLES_PER_CATEGORY + [("zebra", "sport")] * 1000

    assert not Categoriser(EXAMPLES + crowd).guess(["zebra"])[0].is_confident


def test_embeddings_settle_only_what_the_words_leave_open():
    embedded = []

    def embedder(texts):
        embedded.extend(texts)
        is_space = [any(word in text for word in ("planet", "Sun", "Jupiter")) for text in texts]
        return np.array([[space, not space] for space in is_space], dtype=np.float32)

    _, guess = Categoriser(EXAMPLES, embedder).guess(["football goals", "Jupiter"])

    assert (guess.label, guess.is_confident) == ("space", True)
    assert "football goals" not in embedded
