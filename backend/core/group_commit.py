"""Writes that arrive in a crowd run in groups, as a commit or a change of threads costs more than one write."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from django.db import transaction

from backend.core.transactions import writing

T = TypeVar("T")
# Runs a function with its arguments on a thread that may use the database.
Runner = Callable[..., Awaitable[Any]]

# Small enough that other writers wait only for a moment.
LARGEST_GROUP = 100


class _Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


class GroupCommit:
    """Runs writes in their order of arrival. Nothing waits for company: a group is whatever queued during the last.

    Without `shares_transaction`, each write makes its own, and a group shares only its turn on the thread.
    """

    def __init__(self, run: Runner, *, shares_transaction: bool = True) -> None:
        self._run = run
        self._run_group = _commit_together if shares_transaction else _run_in_turn
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[_Outcome]]] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def commit(self, write: Callable[[], T]) -> T:
        """The write's result, once it is committed. If it raises, it alone is rolled back."""
        future: asyncio.Future[_Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, future))
        self._worker = self._worker or asyncio.create_task(self._work())
        value, error = await future
        if error:
            raise error
        return value  # type: ignore[no-any-return]

    async def caught_up(self) -> None:
        """Wait for the writes that have arrived by now."""
        if self._worker:
            await self.commit(lambda: None)

    async def _work(self) -> None:
        while self._waiting:
            group = [self._waiting.popleft() for _ in range(min(len(self._waiting), LARGEST_GROUP))]
            try:
                outcomes = await self._run(self._run_group, [write for write, _future in group])
            except Exception as error:
                outcomes = [_Outcome(error=error)] * len(group)
            for (_write, future), outcome in zip(group, outcomes, strict=True):
                if not future.cancelled():
                    future.set_result(outcome)
        self._worker = None


@writing()
def _commit_together(writes: list[Callable[[], Any]]) -> list[_Outcome]:
    return _run_in_turn([transaction.atomic(write) for write in writes])


def _run_in_turn(writes: list[Callable[[], Any]]) -> list[_Outcome]:
    outcomes = []
    for write in writes:
        try:
            outcome = _Outcome(write())
        except Exception as error:
            outcome = _Outcome(error=error)
        outcomes.append(outcome)
    return outcomes
