"""Whether a question can be played at all. The pool and quizzes hold their questions to the same structure."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from backend.core.text import exact_key
from backend.questions.content import KINDS_WITH_OPTIONS, Content, Kind, Slider

LONGEST_TEXT = 1000
LONGEST_OPTION = 300
LONGEST_EXPLANATION = 2000
LONGEST_IMAGE_ALT = 300
MOST_OPTIONS = 6
MOST_ACCEPTED_ANSWERS = 10
SHORTEST_TIMER_S, LONGEST_TIMER_S = 5, 240
LARGEST_SLIDER_VALUE = 10**12


class Fault(NamedTuple):
    field: str
    message: str


def structure_faults(content: Content) -> Iterator[Fault]:
    if not content.text.strip():
        yield Fault("text", _("The question has no text."))
    yield from _length_faults("text", [content.text], LONGEST_TEXT)
    yield from _length_faults("explanation", [content.explanation], LONGEST_EXPLANATION)
    yield from _length_faults("image_alt", [content.image_alt], LONGEST_IMAGE_ALT)
    if content.timer_s is not None and not SHORTEST_TIMER_S <= content.timer_s <= LONGEST_TIMER_S:
        yield Fault("timer_seconds", _("A timer runs from 5 seconds to 4 minutes."))
    if content.kind in KINDS_WITH_OPTIONS:
        yield from _option_faults(content)
    elif content.kind is Kind.TYPED:
        answers = content.accepted_answers
        if not 1 <= len(answers) <= MOST_ACCEPTED_ANSWERS or not all(answer.strip() for answer in answers):
            yield Fault("accepted_answers", _("Give from 1 to 10 accepted answers."))
        yield from _length_faults("accepted_answers", [*answers], LONGEST_OPTION)
    elif content.kind is Kind.SLIDER:
        yield from _slider_faults(content.slider)


def _option_faults(content: Content) -> Iterator[Fault]:
    texts = [exact_key(option.text) for option in content.options]
    keys = sum(option.is_correct for option in content.options)
    if content.kind is Kind.TRUE_FALSE and (len(texts), keys) != (2, 1):
        yield Fault("options", _("A true/false question has two options, and one of them is right."))
    elif not 2 <= len(texts) <= MOST_OPTIONS:
        yield Fault("options", _("Give from 2 to 6 options."))
    elif not keys and content.kind is not Kind.POLL:
        yield Fault("options", _("No option is marked as right."))
    if not all(texts):
        yield Fault("options", _("An option is empty."))
    elif len(set(texts)) < len(texts):
        yield Fault("options", _("Two options are the same."))
    yield from _length_faults("options", texts, LONGEST_OPTION)


def _slider_faults(slider: Slider | None) -> Iterator[Fault]:
    values = (slider.minimum, slider.maximum, slider.step, slider.key) if slider else ()
    if slider is None or not all(value.is_finite() and abs(value) <= LARGEST_SLIDER_VALUE for value in values):
        yield Fault("slider", _("A slider needs a minimum, a maximum, a step and a key, each at most a trillion."))
    elif not (slider.minimum < slider.maximum and slider.minimum <= slider.key <= slider.maximum):
        yield Fault("slider", _("The key must lie between the slider's minimum and its maximum."))
    elif slider.step * LARGEST_SLIDER_VALUE < 1 or (slider.key - slider.minimum) % slider.step:
        yield Fault("slider", _("The slider's steps must reach its key."))


def _length_faults(field: str, texts: list[str], longest: int) -> Iterator[Fault]:
    if any(len(text) > longest for text in texts):
        yield Fault(
            field, _("This text is too long. The most characters it can have is %(count)d.") % {"count": longest}
        )
