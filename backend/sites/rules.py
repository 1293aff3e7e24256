"""A site's calendar."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Schedule:
    zone: ZoneInfo
    opening_time: time

    def opening(self, day: date) -> datetime:
        """When a game day opens. A repeated time counts once, the first time; a skipped one keeps the old offset."""
        return datetime.combine(day, self.opening_time, self.zone).astimezone(UTC)

    def day_at(self, moment: datetime) -> date:
        day = moment.astimezone(self.zone).date()
        while self.opening(day) > moment:
            day -= ONE_DAY
        return day

    def next_opening(self, *, after_day: date, now: datetime) -> datetime:
        """The first opening still to come whose date is later than `after_day`, so that no date opens twice."""
        return self.opening(max(after_day, self.day_at(now)) + ONE_DAY)


def week_around(day: date, *, first_weekday: int, previous_end: date | None) -> tuple[date, date]:
    """A week's first and last day. After a change of the first weekday, one short week bridges to the new one."""
    start = day - timedelta(days=(day.weekday() - first_weekday) % 7)
    end = start + timedelta(days=6)
    return (max(start, previous_end + ONE_DAY) if previous_end else start), end
