"""The baseline: the daily game as the Strawberry and Django guides would have it written.

One uvicorn process, the async view, database sessions, SQLite in WAL mode. It answers `Today` and
`DailyAnswerSubmit` of operations.graphql, so load.py drives it and the product alike.

    python stock.py FOLDER PORT
"""

import datetime
import sys
from pathlib import Path

import django
import strawberry
import uvicorn
from asgiref.sync import sync_to_async
from django.conf import settings

settings.configure(
    SECRET_KEY="baseline",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=["django.contrib.contenttypes", "django.contrib.auth", "django.contrib.sessions"],
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(sys.argv[1], "stock.sqlite3"),
            "OPTIONS": {
                "timeout": 20,
                "transaction_mode": "IMMEDIATE",
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    },
)
django.setup()

from django.core.asgi import get_asgi_application  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection, models, transaction  # noqa: E402
from django.http import HttpResponse  # noqa: E402
from django.urls import path  # noqa: E402
from django.utils import timezone  # noqa: E402
from strawberry.django.views import AsyncGraphQLView  # noqa: E402


class Table(models.Model):
    class Meta:
        abstract = True
        app_label = "stock"


class QuestionRow(Table):
    text = models.TextField()


class OptionRow(Table):
    question = models.ForeignKey(QuestionRow, models.CASCADE)
    text = models.TextField()
    is_correct = models.BooleanField()


class PlayerRow(Table):
    points = models.IntegerField(default=0, db_index=True)
    flame = models.IntegerField(default=0)


class AnswerRow(Table):
    player = models.ForeignKey(PlayerRow, models.CASCADE)
    question = models.ForeignKey(QuestionRow, models.CASCADE)
    option = models.ForeignKey(OptionRow, models.CASCADE)

    class Meta(Table.Meta):
        unique_together = [("player", "question")]


class LedgerRow(Table):
    player = models.ForeignKey(PlayerRow, models.CASCADE)
    points = models.IntegerField()


@strawberry.type
class Option:
    id: strawberry.ID
    text: str


@strawberry.type
class Category:
    name: str


@strawberry.type
class Reveal:
    correct_options: list[Option]
    explanation: str = ""


@strawberry.type
class Answer:
    is_correct: bool
    points: int
    reveal: Reveal


@strawberry.type
class Question:
    id: strawberry.ID
    text: str
    category: Category
    options: list[Option]
    viewer_answer: Answer | None = None


@strawberry.type
class DailySet:
    date: datetime.date
    opens_at: datetime.datetime
    closes_at: datetime.datetime
    questions: list[Question]
    share_text: str | None = None


@strawberry.type
class Player:
    points: int
    flame: int
    best_flame: int = 0
    play_streak: int = 0
    is_guest: bool = True
    display_name: str = ""


@strawberry.type
class Site:
    name: str
    language: str
    next_opens_at: datetime.datetime
    today: DailySet
    player: Player | None = None


@strawberry.type
class UserError:
    code: str
    field: str | None
    message: str


@strawberry.input
class DailyAnswerSubmitInput:
    question_id: strawberry.ID
    option_id: strawberry.ID


@strawberry.type
class DailyAnswerSubmitPayload:
    answer: Answer
    player: Player
    errors: list[UserError]


def read_site(slug):
    now = timezone.now()
    questions = [
        Question(id=row.pk, text=row.text, category=Category(name="General"), options=list(row.optionrow_set.all()))
        for row in QuestionRow.objects.prefetch_related("optionrow_set")
    ]
    today = DailySet(date=now.date(), opens_at=now, closes_at=now, questions=questions)
    return Site(name=slug, language=slug, next_opens_at=now, today=today)


@transaction.atomic
def store_answer(session, question_id, option_id):
    if "player" not in session:
        session["player"] = PlayerRow.objects.create().pk
    player = PlayerRow.objects.get(pk=session["player"])
    options = {str(row.pk): row for row in OptionRow.objects.filter(question_id=question_id)}
    chosen = options[option_id]
    points = 8 if chosen.is_correct else 3
    AnswerRow.objects.create(player=player, question_id=question_id, option=chosen)
    LedgerRow.objects.create(player=player, points=points)
    player.points += points
    player.flame = max(player.flame, int(chosen.is_correct))
    player.save()
    reveal = Reveal(correct_options=[row for row in options.values() if row.is_correct])
    return DailyAnswerSubmitPayload(
        answer=Answer(is_correct=chosen.is_correct, points=points, reveal=reveal),
        player=Player(points=player.points, flame=player.flame),
        errors=[],
    )


@strawberry.type
class Query:
    @strawberry.field
    async def site(self, slug: str) -> Site:
        return await sync_to_async(read_site)(slug)


@strawberry.type
class Mutation:
    @strawberry.mutation
    async def daily_answer_submit(
        self, info: strawberry.Info, input: DailyAnswerSubmitInput
    ) -> DailyAnswerSubmitPayload:
        return await sync_to_async(store_answer)(info.context.request.session, input.question_id, input.option_id)


urlpatterns = [
    path("graphql", AsyncGraphQLView.as_view(schema=strawberry.Schema(Query, Mutation))),
    path("healthz", lambda request: HttpResponse("ok")),
]


def create_tables():
    call_command("migrate", verbosity=0)
    with connection.schema_editor() as editor:
        for model in (QuestionRow, OptionRow, PlayerRow, AnswerRow, LedgerRow):
            editor.create_model(model)
    for number in range(5):
        question = QuestionRow.objects.create(text=f"Question {number}?")
        for index in range(4):
            OptionRow.objects.create(question=question, text=f"Option {index}", is_correct=index == number % 4)


if __name__ == "__main__":
    create_tables()
    uvicorn.run(get_asgi_application(), port=int(sys.argv[2]), log_level="warning", lifespan="off")
