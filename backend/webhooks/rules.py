from datetime import timedelta

# Ten attempts over about three days, so that a receiver can be down for a weekend.
RETRY_DELAYS = (
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (1, 5, 30)),
    *(timedelta(hours=hours) for hours in (2, 6, 12, 24, 24)),
)
GONE = 410


def is_success(status: int | None) -> bool:
    return status is not None and 200 <= status < 300


def retry_delay(*, status: int | None, attempts: int, asked: timedelta) -> timedelta | None:
    """None if there is to be no further attempt. `asked` is the receiver's Retry-After."""
    if is_success(status) or status == GONE or attempts > len(RETRY_DELAYS):
        return None
    return max(RETRY_DELAYS[attempts - 1], min(asked, RETRY_DELAYS[-1]))
