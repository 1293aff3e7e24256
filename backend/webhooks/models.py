from django.db import models

from backend.core.addresses import LONGEST_URL
from backend.core.jobs import Job
from backend.sites.models import Site


class Event(models.TextChoices):
    SET_OPENED = "set.opened"
    PRIZE_WON = "prize.won"
    RUN_FINISHED = "run.finished"
    ARTICLE_PUBLISHED = "article.published"
    GAME_FINISHED = "game.finished"
    WHEEL_SPUN = "wheel.spun"
    # Sent only on request, to try an address.
    PING = "ping"


class Webhook(models.Model):
    """An address that is told of events."""

    url = models.CharField(max_length=LONGEST_URL)
    events = models.JSONField(default=list)
    site = models.ForeignKey(Site, models.CASCADE, null=True, blank=True, help_text="None for every site.")
    secret = models.CharField(max_length=60, editable=False)
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Webhook {self.pk}"


class Delivery(Job):
    """One event on its way to one webhook. It holds the result of its latest attempt."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event = models.CharField(max_length=30, choices=Event)
    # The same in every attempt, so that a receiver can drop repeats.
    message_id = models.CharField(max_length=40)
    body = models.TextField()
    created_at = models.DateTimeField(db_index=True)
    attempted_at = models.DateTimeField(null=True, blank=True)
    response_status = models.PositiveSmallIntegerField(null=True, blank=True)
    error = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "deliveries"

    def __str__(self) -> str:
        return self.message_id
