"""The event bus. An event is only the name of what changed, so whoever hears it reads the database afresh.

That makes events safe to repeat, merge or reorder, and lets any process serve any player.
"""

import threading
from collections.abc import Callable
from functools import cache, partial

from django.conf import settings
from django.db import transaction

Listener = Callable[[str], None]
# A bus that may have missed events, as after a lost connection, delivers this topic.
EVERYTHING = "*"


class Bus:
    """Carries topics within one process. A bus between processes overrides `send`, and calls `deliver` in each."""

    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def listen(self, listener: Listener) -> None:
        """The listener hears every topic, on any thread, and must not block."""
        self._listeners = [*self._listeners, listener]

    def forget(self, listener: Listener) -> None:
        self._listeners = [other for other in self._listeners if other != listener]

    def send(self, topic: str) -> None:
        self.deliver(topic)

    def deliver(self, topic: str) -> None:
        for listener in self._listeners:
            listener(topic)


_choosing = threading.Lock()


def bus() -> Bus:
    # `cache` alone lets threads that arrive together each make one.
    with _choosing:
        return _bus()


@cache
def _bus() -> Bus:
    if not settings.REDIS_URL:
        return Bus()
    from backend.core.redis_bus import RedisBus

    return RedisBus(settings.REDIS_URL)


def publish(*topics: str) -> None:
    """Announce changes once the present transaction has committed, and never if it rolls back."""
    for topic in topics:
        transaction.on_commit(partial(bus().send, topic), robust=True)
