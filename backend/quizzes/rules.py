"""How hosted games are scored. Everything is computed exactly, and rounded half up, once, at the end."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from backend.core.text import typed_answer_matches
from backend.questions.content import Content, Kind, Margin, Slider

STANDARD_POINTS = 1000
POINTS_PER_PICK = 500
MOST_BRAINSTORM_POINTS = 3000
MOST_IDEAS_EACH = 5
MOST_VOTES_EACH = 3
DEFAULT_TIMER_S = 20
# An answer this quick earns everything, and one this late still counts.
INSTANT = timedelta(seconds=0.5)
GRACE = timedelta(seconds=0.5)
KINDS_WITHOUT_KEY = (Kind.POLL, Kind.BRAINSTORM)

_MARGIN_PERCENT = {Margin.NONE: 0, Margin.LOW: 5, Margin.MEDIUM: 10, Margin.HIGH: 20, Margin.MAXIMUM: 100}


@dataclass(frozen=True, slots=True)
class Response:
    """What a player sent. Only the part that the slide's kind asks for is filled."""

    option_ids: Collection[str] = ()
    text: str = ""
    number: Decimal | None = None


class Verdict(NamedTuple):
    # None where there is no key.
    is_correct: bool | None
    points: int


def speed_factor(*, elapsed: timedelta | None, timer: timedelta) -> Fraction:
    """From 1 down to a half. `elapsed` is None for a player who never said how sure they were."""
    if elapsed is not None and elapsed < INSTANT:
        return Fraction(1)
    used = timer if elapsed is None else min(elapsed, timer)
    return 1 - Fraction(used // timedelta.resolution, 2 * (timer // timedelta.resolution))


def judge(
    content: Content, response: Response | None, *, speed: Fraction, multiplier: int = 1, pays_each_pick: bool = False
) -> Verdict:
    if content.kind in KINDS_WITHOUT_KEY:
        return Verdict(None, 0)
    if response is None:
        return Verdict(False, 0)
    keys, picks = {option.id for option in content.options if option.is_correct}, set(response.option_ids)
    if content.kind is Kind.MULTI_SELECT:
        pays = picks == keys or (pays_each_pick and picks <= keys)
        return Verdict(picks == keys, round_half_up(POINTS_PER_PICK * len(picks) * speed * multiplier * pays))
    if content.slider and response.number is not None:
        nearness = _nearness(content.slider, response.number)
        if nearness is None:
            return Verdict(False, 0)
        return Verdict(True, round_half_up(STANDARD_POINTS * (4 * nearness + speed) / 5 * multiplier))
    is_correct = bool(picks & keys) or any(
        typed_answer_matches(response.text, accepted, exact=content.needs_exact_match)
        for accepted in content.accepted_answers
    )
    return Verdict(is_correct, round_half_up(STANDARD_POINTS * speed * multiplier * is_correct))


def most_points(content: Content, multiplier: int) -> int:
    if content.kind is Kind.MULTI_SELECT:
        return POINTS_PER_PICK * sum(option.is_correct for option in content.options) * multiplier
    return {Kind.POLL: 0, Kind.BRAINSTORM: MOST_BRAINSTORM_POINTS}.get(content.kind, STANDARD_POINTS) * multiplier


def slider_margin(slider: Slider) -> Decimal:
    return (slider.maximum - slider.minimum) * _MARGIN_PERCENT[slider.margin] / 100


def brainstorm_points(votes: Iterable[int], *, top_votes: int, multiplier: int = 1) -> int:
    """A player's points, from the votes of each idea that they are an author of."""
    earned = Fraction(STANDARD_POINTS * sum(votes), top_votes) if top_votes else Fraction(0)
    return round_half_up(min(earned, Fraction(MOST_BRAINSTORM_POINTS)) * multiplier)


def team_points(*, total: int, members: int) -> int:
    """On one slide. A member who did not answer adds nothing to the total, and still counts."""
    return round_half_up(Fraction(total, members))


def streak_after(streak: int, is_correct: bool | None) -> int:
    """A slide without a key neither adds to a run of right answers nor ends it."""
    return streak if is_correct is None else streak + 1 if is_correct else 0


def ranks(scores: Sequence[int]) -> list[int]:
    """For scores from high to low. Equal scores share a rank: 1, 2, 2, 4."""
    first_place: dict[int, int] = {}
    return [first_place.setdefault(score, place) for place, score in enumerate(scores, start=1)]


def preview_length(text: str) -> timedelta:
    """Time to read a question before its options appear."""
    return timedelta(seconds=min(3 + len(text) // 50, 8))


def round_half_up(value: Fraction) -> int:
    # round() sends ties to the even number; players expect 962.5 to become 963.
    return math.floor(value + Fraction(1, 2))


def _nearness(slider: Slider, guess: Decimal) -> Fraction | None:
    """1 at the key and 0 at the margin's edge. None beyond it."""
    distance, margin = abs(Fraction(guess) - Fraction(slider.key)), Fraction(slider_margin(slider))
    if distance > margin:
        return None
    return 1 - distance / margin if margin else Fraction(1)
