"""Guesses a question's category from the questions that a site has already filed.

Each category is the mean of its examples' character n-grams, weighted by rarity. Parts of words need no stemmer, so
this works in any language.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from backend.content_pipeline.similarity.embeddings import Embedder, Vectors
from backend.core.text import match_key

Label = TypeVar("Label", bound=Hashable)

EXAMPLES_PER_CATEGORY = 200
MOST_CATEGORIES = 100
FEWEST_EXAMPLES = 3
CONFIDENT = 0.6

_GRAM_SIZES = (3, 4, 5)
_MOST_WORDS, _LONGEST_WORD = 80, 30
# How strongly a lead in similarity counts, for n-grams and for embeddings.
_TEXT_SHARPNESS, _MEANING_SHARPNESS = 40, 15
# A guess this sure from the n-grams alone is not worth embedding.
_SETTLED = 0.95


class Guess(NamedTuple, Generic[Label]):
    label: Label
    confidence: float

    @property
    def is_confident(self) -> bool:
        return self.confidence >= CONFIDENT


class Categoriser(Generic[Label]):
    def __init__(self, examples: Iterable[tuple[str, Label]], embedder: Embedder | None = None) -> None:
        self._examples = _sample(examples)
        self._labels = [*self._examples]
        self._embedder = embedder
        self._meanings: Vectors | None = None
        self._word_scores = lru_cache(maxsize=50_000)(self._score_word)

        counted = [[_gram_counts(text) for text in texts] for texts in self._examples.values()]
        holders = Counter(gram for category in counted for counts in category for gram in counts)
        self._rows = {gram: row for row, gram in enumerate(holders)}
        self._rarity = np.log((sum(map(len, counted)) + 1) / np.array([*holders.values()], dtype=np.float32))
        self._centres = np.zeros((len(holders), len(counted)), dtype=np.float32)
        for column, category in enumerate(counted):
            for counts in category:
                rows = [self._rows[gram] for gram in counts]
                self._centres[rows, column] += _unit(self._rarity[rows])
            self._centres[:, column] = _unit(self._centres[:, column])

    def guess(self, texts: Sequence[str]) -> list[Guess[Label] | None]:
        """A guess for each text, or None for each when there are not two categories to choose between."""
        if len(self._labels) < 2 or not texts:
            return [None] * len(texts)
        scores: Vectors = _TEXT_SHARPNESS * np.array([self._score_text(text) for text in texts])
        if self._embedder:
            unsure = np.flatnonzero(_chances(scores).max(axis=1) < _SETTLED)
            if unsure.size:
                scores[unsure] += _MEANING_SHARPNESS * self._score_meanings(
                    self._embedder, [texts[i] for i in unsure.tolist()]
                )
        chances = _chances(scores)
        best = zip(chances.argmax(axis=1).tolist(), chances.max(axis=1).tolist(), strict=True)
        return [Guess(self._labels[column], confidence) for column, confidence in best]

    def _score_text(self, text: str) -> Vectors:
        # The score is a sum over words, so each distinct word is cut into n-grams only once.
        total = sum(map(self._word_scores, _words(text)), np.zeros(len(self._labels) + 1, dtype=np.float32))
        cosines: Vectors = total[:-1] / (np.sqrt(total[-1]) or 1)
        return cosines

    def _score_word(self, word: str) -> Vectors:
        """The word's product with each category, then its squared length."""
        grams = _grams(word)
        rows = [self._rows[gram] for gram in grams if gram in self._rows]
        weights = self._rarity[rows]
        # Unknown n-grams lengthen the text, so that one on a new subject is not filed with confidence.
        unknown = (len(grams) - len(rows)) * self._rarity[-1] ** 2 if self._rows else 0
        return np.append(weights @ self._centres[rows], weights @ weights + unknown)

    def _score_meanings(self, embedder: Embedder, texts: Sequence[str]) -> Vectors:
        if self._meanings is None:
            self._meanings = np.array([_unit(embedder(examples).mean(axis=0)) for examples in self._examples.values()])
        return embedder(texts) @ self._meanings.T


def _sample(examples: Iterable[tuple[str, Label]]) -> dict[Label, list[str]]:
    texts: defaultdict[Label, list[str]] = defaultdict(list)
    for text, label in examples:
        if len(texts[label]) < EXAMPLES_PER_CATEGORY:
            texts[label].append(text)
    fullest = sorted(texts, key=lambda label: -len(texts[label]))[:MOST_CATEGORIES]
    return {label: texts[label] for label in fullest if len(texts[label]) >= FEWEST_EXAMPLES}


def _words(text: str) -> list[str]:
    return [*dict.fromkeys(match_key(text).split()[:_MOST_WORDS])]


def _grams(word: str) -> list[str]:
    padded = f" {word[:_LONGEST_WORD]} "
    return [padded[start : start + size] for size in _GRAM_SIZES for start in range(len(padded) - size + 1)]


def _gram_counts(text: str) -> Counter[str]:
    return Counter(gram for word in _words(text) for gram in _grams(word))


def _unit(vector: Vectors) -> Vectors:
    return vector / np.float32(np.linalg.norm(vector) or 1)


def _chances(scores: Vectors) -> Vectors:
    raised = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Vectors = raised / raised.sum(axis=1, keepdims=True)
    return chances
