"""Whether the installation can do its work."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error as DatabaseError

from backend.core.transactions import writing
from backend.operations.models import Heartbeat

# A worker beats once a minute.
WORKER_SILENCE = timedelta(minutes=3)


@writing()
def worker_beat(*, now: datetime) -> None:
    Heartbeat.objects.update_or_create(pk=1, defaults={"beat_at": now})


def worker_seen_at() -> datetime | None:
    return Heartbeat.objects.values_list("beat_at", flat=True).first()


def readiness(*, now: datetime) -> dict[str, bool]:
    try:
        seen_at = worker_seen_at()
    except DatabaseError:
        return {"database": False, "worker": False}
    return {"database": True, "worker": seen_at is not None and now - seen_at < WORKER_SILENCE}


def redis_fault() -> str:
    """Why Redis does not answer. Empty if it does, or is not in use."""
    if not settings.REDIS_URL:
        return ""
    from redis import Redis, RedisError

    try:
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=3, socket_timeout=3) as client:
            client.ping()
    except RedisError as error:
        return str(error)
    return ""
