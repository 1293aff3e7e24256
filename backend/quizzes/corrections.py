"""Mending a slide after it was played."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from backend.accounts.models import User
from backend.core.errors import DomainError, ErrorCode
from backend.core.text import visible_line
from backend.core.transactions import writing
from backend.questions.content import Content, Kind
from backend.questions.structure import structure_faults
from backend.quizzes import rules, scoring
from backend.quizzes.models import Game, GameSlide
from backend.quizzes.selectors import game_lock


@writing()
def slide_rekey(
    *, host: User, slide_id: int, option_ids: Collection[str], accepted_answers: Sequence[str], number: Decimal | None
) -> Game:
    """Only the part that the slide's kind uses counts. A void slide counts again."""
    game, slide = _hosted_slide(host, slide_id)
    if slide.kind in rules.KINDS_WITHOUT_KEY:
        raise DomainError(ErrorCode.INVALID, _("This slide has no key."), field="slide_id")
    content = _with_key(slide.content, option_ids, accepted_answers, number)
    # The host may have added time beyond what a quiz can ask for.
    if fault := next(structure_faults(replace(content, timer_s=None)), None):
        raise DomainError(ErrorCode.INVALID, fault.message)
    slide.content, slide.is_void = content, False
    return _rescored(game, slide)


@writing()
def slide_void(*, host: User, slide_id: int, is_void: bool) -> Game:
    game, slide = _hosted_slide(host, slide_id)
    slide.is_void = is_void
    return _rescored(game, slide)


def _with_key(old: Content, option_ids: Collection[str], answers: Sequence[str], number: Decimal | None) -> Content:
    if old.kind is Kind.TYPED:
        return replace(old, accepted_answers=tuple(filter(None, map(visible_line, answers))))
    if old.slider:
        if number is None or not number.is_finite() or not old.slider.minimum <= number <= old.slider.maximum:
            raise DomainError(ErrorCode.INVALID, _("Choose a number on the slider."), field="number")
        return replace(old, slider=replace(old.slider, key=round(number, 12).normalize() + 0))
    return replace(old, options=tuple(replace(option, is_correct=option.id in option_ids) for option in old.options))


def _hosted_slide(host: User, slide_id: int) -> tuple[Game, GameSlide]:
    slides = GameSlide.objects.filter(pk=slide_id, game__host=host)
    game_id = slides.values_list("game_id", flat=True).first()
    if game_id is None:
        raise DomainError(ErrorCode.NOT_FOUND, _("This game has no such slide."), field="slide_id")
    return game_lock(game_id), slides.get()


def _rescored(game: Game, slide: GameSlide) -> Game:
    slide.save()
    scoring.slide_rescore(slide=slide)
    return game
