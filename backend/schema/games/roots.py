"""What hosted games add to the schema's three roots."""

import strawberry

from backend.schema.games.afterwards import GameAfterwardsMutation
from backend.schema.games.attempts import AttemptMutation, AttemptQuery
from backend.schema.games.controls import GameControlMutation
from backend.schema.games.game import GameMutation, GameQuery, HostSubscription
from backend.schema.games.participants import ParticipantSubscription
from backend.schema.games.playing import GameEntranceQuery, GamePlayMutation
from backend.schema.games.quizzes import QuizMutation, QuizQuery


@strawberry.type
class GamesQuery(AttemptQuery, GameEntranceQuery, GameQuery, QuizQuery):
    pass


@strawberry.type
class GamesMutation(
    AttemptMutation, GameControlMutation, GameMutation, GamePlayMutation, GameAfterwardsMutation, QuizMutation
):
    pass


@strawberry.type
class GamesSubscription(HostSubscription, ParticipantSubscription):
    pass
