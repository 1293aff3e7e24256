"""When to try again, and what a push service's status means."""

from datetime import timedelta
from enum import Enum, auto

# Also the most pushes that a killed worker can leave sent but unrecorded.
PUSH_BATCH_SIZE = 50
FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(minutes=10)
LONGEST_ASKED_WAIT = timedelta(hours=1)


def retry_delay(*, attempts: int, asked: timedelta = timedelta(0)) -> timedelta:
    """Doubles with each attempt, up to a limit. `asked` is the other side's Retry-After."""
    doubled = FIRST_RETRY * (1 << min(attempts - 1, 20))
    return max(min(doubled, LONGEST_RETRY), min(asked, LONGEST_ASKED_WAIT))


class Outcome(Enum):
    SENT = auto()
    RETRY = auto()
    # The subscription will never work again.
    DEAD = auto()
    # This push will never be taken, though the fault may be ours, so the subscription stays.
    REFUSED = auto()


def push_outcome(status: int | None) -> Outcome:
    if status is None or status in {408, 429} or status >= 500:
        return Outcome.RETRY
    if status in {404, 410}:
        return Outcome.DEAD
    return Outcome.SENT if 200 <= status < 300 else Outcome.REFUSED
