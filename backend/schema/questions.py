"""The parts of a question that every feature shows."""

from collections.abc import Iterable

import strawberry
import strawberry_django

from backend.content_pipeline.models import Source
from backend.questions import content, models
from backend.schema.fields import described

strawberry.enum(content.Kind, name="QuestionKind", description="How a question is answered.")
strawberry.enum(Source, name="RunSource", description="Where a run's questions come from.")
strawberry.enum(content.Difficulty, description="How hard a question is.")
strawberry.enum(content.Margin, name="SliderMargin", description="How near a slider's key a guess must be to score.")


@strawberry_django.type(models.Category, description="A subject of a site's questions.")
class Category:
    id: strawberry.ID = described("The category's id.")
    name: strawberry.auto


@strawberry.type(description="One of a question's options. Neither its id nor its place hints at the key.")
class Option:
    id: strawberry.ID = described("The id to answer with.")
    text: str = described("Plain text.")


def options_of(options: Iterable[content.Option]) -> list[Option]:
    return [Option(id=strawberry.ID(option.id), text=option.text) for option in options]


@strawberry.type(description="A question's key. It is the only type that shows a player one.")
class Reveal:
    correct_options: list[Option] = described("The options that count as right.")
    explanation: str = described("Why, in a line. May be empty.")
    accepted_answers: list[str] = strawberry.field(
        default_factory=list, description="What counts as right on a typed slide, or a slider's key."
    )
