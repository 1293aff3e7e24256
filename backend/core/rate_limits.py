import math
import time
from dataclasses import dataclass

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext as _

from backend.core.errors import DomainError, ErrorCode


@dataclass(frozen=True)
class RateLimit:
    """At most `count` acts by one subject (a player, an account or an address) in each window."""

    name: str
    count: int
    window_s: int

    def spend(self, subject: object) -> None:
        if not settings.RATE_LIMITS:
            return
        key = self._key(subject)
        try:
            spent = cache.incr(key)
        except ValueError:
            spent = 1 if cache.add(key, 1, self.window_s + 1) else cache.incr(key)
        if spent > self.count:
            raise self._refusal()

    def check(self, subject: object) -> None:
        """Refuse a subject that has spent its allowance, without spending. For limits that count only failures."""
        if settings.RATE_LIMITS and cache.get(self._key(subject), 0) >= self.count:
            raise self._refusal()

    def _key(self, subject: object) -> str:
        return f"rate:{self.name}:{subject}:{int(time.time()) // self.window_s}"

    def _refusal(self) -> DomainError:
        seconds = math.ceil(self.window_s - time.time() % self.window_s)
        message = _("Too many requests. Try again in %(seconds)d s.") % {"seconds": seconds}
        return DomainError(ErrorCode.RATE_LIMITED, message, retry_after_s=seconds)
