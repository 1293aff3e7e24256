"""Whether two questions ask the same fact."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from rapidfuzz import fuzz, process

from backend.content_pipeline.similarity.wording import LIGHT_STEMS, Wording

# The cosine between the embeddings of two texts.
Closeness = Callable[[str, str], float]

_LIGHT_WEIGHT = 0.2
_SAME_SPELLING = 80
_NEAR_TEXT = 0.7
_SOME_TEXT = 0.25
_NEAR_MEANING = 0.75
_SAME_MEANING_OF_SWAP = 0.8


class Comparison(NamedTuple):
    is_duplicate: bool
    score: float


def compare(one: Wording, other: Wording, closeness: Closeness | None) -> Comparison:
    is_same_answer = same_answer(one, other)
    if one.key == other.key:
        return Comparison(is_same_answer, 1.0)
    left, right = {*one.stems}.difference(other.stems), {*other.stems}.difference(one.stems)
    if not is_same_answer or (one.numbers and other.numbers and one.numbers != other.numbers):
        return Comparison(False, _overlap(one, other, left, right))

    left, right = _unmatched(left, right), _unmatched(right, left)
    score = _overlap(one, other, left, right)
    left, right = left - LIGHT_STEMS, right - LIGHT_STEMS
    if score < _SOME_TEXT or (score < _NEAR_TEXT and not closeness):
        return Comparison(False, score)
    if left and right:
        if left & one.names() and right & other.names():
            return Comparison(False, score)
        if _is_template(one, other, left, right):
            is_synonym = closeness and closeness(one.words_of(left), other.words_of(right)) >= _SAME_MEANING_OF_SWAP
            return Comparison(bool(is_synonym), score)
    if score >= _NEAR_TEXT or not closeness:
        return Comparison(True, score)
    meaning = closeness(one.text, other.text)
    return Comparison(True, min(meaning, 1.0)) if meaning >= _NEAR_MEANING else Comparison(False, score)


def same_answer(one: Wording, other: Wording) -> bool:
    """True also when one answer is the other in full, as "Mount Everest" is "Everest"."""
    if not (one.answer and other.answer):
        return one.answer == other.answer
    return one.answer <= other.answer or other.answer <= one.answer


def _unmatched(stems: set[str], others: set[str]) -> set[str]:
    """Those that are not another spelling or form of one of the others."""
    return {
        stem for stem in stems if not process.extractOne(stem, others, scorer=fuzz.ratio, score_cutoff=_SAME_SPELLING)
    }


def _overlap(one: Wording, other: Wording, left: set[str], right: set[str]) -> float:
    """The mean share of each question that the other also says."""
    if not (one.stems and other.stems):
        return 0.0
    return 1 - (_weight(left) / _weight(one.stems) + _weight(right) / _weight(other.stems)) / 2


def _weight(stems: Collection[str]) -> float:
    return len(stems) - (1 - _LIGHT_WEIGHT) * len(LIGHT_STEMS.intersection(stems))


def _is_template(one: Wording, other: Wording, left: set[str], right: set[str]) -> bool:
    """One sentence with something else put in the same place."""
    frame = [stem for stem in one.stems if stem not in left and stem not in LIGHT_STEMS]
    return frame == [stem for stem in other.stems if stem not in right and stem not in LIGHT_STEMS]
