"""A host, a game and its players, all speaking GraphQL."""

from decimal import Decimal

from django.utils import timezone

from backend.questions.content import Content, Kind, Margin, Option, Slider
from backend.quizzes.editing import quiz_create
from tests.api import Api
from tests.factories import make_content, make_user
from tests.operations import codes

STAGE = """phase step deadline pausedAt participantCount answerCount correctCount
    slide { id position kind text options { id text } }
    reveal { correctOptions { text } acceptedAnswers explanation }
    tallies { text count } ideas { id text votes }
    leaders { name rank score lastPoints streak } teamLeaders { name score }"""
WATCH_STAGE = f"subscription($ticket: String!) {{ gameUpdated(ticket: $ticket) {{ {STAGE} }} }}"
WATCH_SELF = """subscription($ticket: String!) { participantUpdated(ticket: $ticket) {
    nickname score rank streak rival pointsBehind answer { optionIds } lastResult { isCorrect points } } }"""
ATTEMPT = """position isOver handedInAt deadline score rank board { name score }
    current { slide { id kind options { id text } } isClosed result { isCorrect points } reveal { explanation } }
    review { result { isCorrect points } reveal { correctOptions { text } } }"""


def choice(**fields):
    return make_content(**{"timer_s": 30} | fields)


def options(*texts):
    """Those that start with "Right" are keys."""
    return tuple(Option(text, text.startswith("Right")) for text in texts)


MULTI = choice(kind=Kind.MULTI_SELECT, options=options("Right 1", "Right 2", "Right 3", "Right 4", "Wrong"), timer_s=20)
TYPED = Content(kind=Kind.TYPED, text="ما عاصمة مصر؟", accepted_answers=("القاهرة",), timer_s=30)
SLIDER = Content(
    kind=Kind.SLIDER, text="Half?", slider=Slider(*map(Decimal, (0, 100, 1, 50)), Margin.MEDIUM), timer_s=30
)
POLL = Content(kind=Kind.POLL, text="Tea or coffee?", options=options("Tea", "Coffee"), timer_s=30)
BRAINSTORM = Content(kind=Kind.BRAINSTORM, text="Where to?", timer_s=60)


class Hall:
    def __init__(self, site, *contents, user=None, **settings):
        self.user = user or make_user()
        self.host, self.phone = Api(self.user), Api()
        self.quiz = quiz_create(
            owner=self.user, site=site, title="Lanterns", contents=contents or [choice()], now=timezone.now()
        )
        payload = self.host.mutate("gameCreate", "game { id pin }", quizId=self.quiz.pk, **settings)
        assert payload["errors"] == []
        self.id, self.pin = payload["game"]["id"], payload["game"]["pin"]

    def game(self, selection):
        return self.host(f"query($id: ID!) {{ game(id: $id) {{ {selection} }} }}", id=self.id)["game"]

    @property
    def stage(self):
        return self.game(f"stage {{ {STAGE} }}")["stage"]

    @property
    def standings(self):
        selection = "standings { edges { node { id nickname rank score team { name } results { position points } } } }"
        return {edge["node"]["nickname"]: edge["node"] for edge in self.game(selection)["standings"]["edges"]}

    @property
    def scores(self):
        return {name: standing["score"] for name, standing in self.standings.items()}

    def try_join(self, nickname="", **more):
        return self.phone.mutate("gameJoin", "ticket", **{"pin": self.pin, "nickname": nickname} | more)

    def join(self, *nicknames, **more):
        tickets = [self.try_join(nickname, **more)["ticket"] for nickname in nicknames]
        assert all(tickets)
        return tickets if len(tickets) > 1 else tickets[0]

    def control(self, name, **input):
        return codes(self.host.mutate(name, gameId=self.id, **input))

    def advance_to(self, phase):
        while (game := self.game("phase step"))["phase"] != phase:
            assert game["phase"] != "FINISHED"
            assert self.control("gameAdvance", fromStep=game["step"]) == []
        self.slide = self.game("stage { slide { id options { id text } } }")["stage"]["slide"]

    def send(self, name, ticket, **input):
        return codes(self.phone.mutate(name, ticket=ticket, slideId=self.slide["id"], **input))

    def pick(self, ticket, *starts, **more):
        """Answers the last slide that was opened, with the first option that starts with each text."""
        ids = [next(one["id"] for one in self.slide["options"] if one["text"].startswith(start)) for start in starts]
        return self.send("gameAnswerSubmit", ticket, optionIds=ids, **more)

    def attempt(self, ticket):
        query = f"query($ticket: String!) {{ attempt(ticket: $ticket) {{ {ATTEMPT} }} }}"
        return self.phone(query, ticket=ticket)["attempt"]

    def turn_page(self, ticket):
        """In an assigned game."""
        position = self.attempt(ticket)["position"]
        payload = self.phone.mutate("attemptAdvance", f"attempt {{ {ATTEMPT} }}", ticket=ticket, fromPosition=position)
        self.slide = (payload["attempt"]["current"] or {}).get("slide")
        return payload["attempt"]
