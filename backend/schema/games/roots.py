"""What hosted games add to the schema's three roots."""

import strawberry

from backend.schema.games.attempts import AttemptMutation, AttemptQuery
from backend.schema.games.controls import GameControlMutation
from backend.schema.games.game import GameMutation, GameQuery, HostSubscription
from backend.schema.games.participants import ParticipantSubscription
from backend.schema.games.playing import GameEntranceQuery, GamePlayMutation


@strawberry.type
class GamesQuery(AttemptQuery, GameEntranceQuery, GameQuery):
    pass


@strawberry.type
class GamesMutation(AttemptMutation, GameControlMutation, GameMutation, GamePlayMutation):
    pass


@strawberry.type
class GamesSubscription(HostSubscription, ParticipantSubscription):
    pass
