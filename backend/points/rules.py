"""Streaks, and the histogram behind ranks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

STREAK_BONUS_DAYS = 7
# A rank sums the wide buckets above a score, then the single scores inside its own wide bucket.
BUCKET_WIDTH = 64


@dataclass(frozen=True, slots=True)
class Streaks:
    """As of a player's last answer. Days missed since then show through `after_missed_days`."""

    flame: int = 0
    flame_date: date | None = None
    best_flame: int = 0
    play_streak: int = 0
    play_date: date | None = None

    def after_missed_days(self, last_due_date: date | None) -> Self:
        """`last_due_date` is the latest ended day that a streak needed: not a short, empty or excused one."""
        if last_due_date is None:
            return self
        return replace(
            self,
            flame=self.flame if self.flame_date and self.flame_date >= last_due_date else 0,
            play_streak=self.play_streak if self.play_date and self.play_date >= last_due_date else 0,
        )

    def after_answer(self, *, day: date, is_correct: bool, last_due_date: date | None) -> Self:
        streaks = self.after_missed_days(last_due_date)
        if streaks.play_date != day:
            streaks = replace(streaks, play_streak=streaks.play_streak + 1, play_date=day)
        if is_correct and streaks.flame_date != day:
            flame = streaks.flame + 1
            streaks = replace(streaks, flame=flame, flame_date=day, best_flame=max(streaks.best_flame, flame))
        return streaks


def pays_streak_bonus(*, before: Streaks, after: Streaks) -> bool:
    return before.play_date != after.play_date and after.play_streak % STREAK_BONUS_DAYS == 0


def bucket_changes(moves: Iterable[tuple[int, int, int]]) -> list[tuple[int, int, int, int]]:
    """From (board, old points, new points) to (board, width, floor, change in players).

    Sorted, so that transactions lock buckets in one order. A player without points is on no board.
    """
    changes: Counter[tuple[int, int, int]] = Counter()
    for board_id, old, new in moves:
        for points, change in ((old, -1), (new, 1)):
            if points > 0:
                changes[board_id, 1, points] += change
                changes[board_id, BUCKET_WIDTH, wide_floor(points)] += change
    return [(*bucket, change) for bucket, change in sorted(changes.items()) if change]


def wide_floor(points: int) -> int:
    return points - points % BUCKET_WIDTH
