"""Whether what a player sent is an answer to the slide at all."""

from collections.abc import Collection
from decimal import Decimal

from django.utils.translation import gettext as _

from backend.core.errors import DomainError, ErrorCode
from backend.core.text import visible_line
from backend.questions.content import Kind, Slider
from backend.questions.structure import LONGEST_OPTION
from backend.quizzes.rules import Response

MOST_DECIMALS = 20


def response_checked(
    response: Response, *, kind: str, option_ids: Collection[str], slider: Slider | None
) -> tuple[list[str], str]:
    """An answer's `option_ids` and `text`, as they are stored."""
    if kind == Kind.BRAINSTORM:
        raise DomainError(ErrorCode.INVALID, _("This slide takes ideas."), field="slide_id")
    if slider:
        return [], _number_checked(response.number, slider)
    if kind == Kind.TYPED:
        text = visible_line(response.text) if len(response.text) <= LONGEST_OPTION else ""
        if not text:
            raise DomainError(ErrorCode.INVALID, _("Type an answer of at most 300 characters."), field="text")
        return [], text
    picks = set(response.option_ids)
    if not picks or not picks.issubset(option_ids):
        raise DomainError(ErrorCode.INVALID, _("Pick from this slide's options."), field="option_ids")
    if len(picks) > 1 and kind != Kind.MULTI_SELECT:
        raise DomainError(ErrorCode.INVALID, _("Pick one option."), field="option_ids")
    return sorted(picks), ""


def _number_checked(number: Decimal | None, slider: Slider) -> str:
    # Exact arithmetic on 1e-999999999 would never end.
    is_plain = number is not None and number.is_finite() and abs(int(number.as_tuple().exponent)) <= MOST_DECIMALS
    if number is None or not is_plain or not slider.minimum <= number <= slider.maximum:
        raise DomainError(ErrorCode.INVALID, _("Choose a number on the slider."), field="number")
    return format(number.normalize() + 0, "f")


def too_late() -> DomainError:
    return DomainError(ErrorCode.TOO_LATE, _("This slide takes no answers now."))


def already_answered() -> DomainError:
    return DomainError(ErrorCode.ALREADY_ANSWERED, _("You have answered this slide."))
