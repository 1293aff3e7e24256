from django.db import models
from django.db.models import Q

from backend.accounts.models import User
from backend.sites.models import Site, Week


class Prize(models.Model):
    """What a week's winner gets. Coming weeks have no rows and may yet shift, so it names a date and not a week."""

    site = models.ForeignKey(Site, models.CASCADE, related_name="prizes")
    date = models.DateField(help_text="The prize is that of the week with this day.")
    title = models.CharField(max_length=120)
    details = models.TextField(blank=True)
    image = models.CharField(max_length=100, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["site", "date"], name="one_prize_per_date")]

    def __str__(self) -> str:
        return self.title


class ContestState(models.TextChoices):
    # For invites that could change the outcome, or for a correction to reach its players.
    WAITING = "waiting"
    PROPOSED = "proposed"
    # The winner is confirmed and does not have the prize yet.
    AWARDED = "awarded"
    COMPLETE = "complete"
    NO_WINNER = "no_winner"


class Contest(models.Model):
    """The search for an ended week's winner."""

    week = models.OneToOneField(Week, models.CASCADE, primary_key=True, related_name="contest")
    state = models.CharField(max_length=10, choices=ContestState, default=ContestState.WAITING)
    has_addresses = models.BooleanField(default=True, help_text="Whether the week's address hashes are still kept.")

    def __str__(self) -> str:
        return str(self.week)


class CandidateState(models.TextChoices):
    PROPOSED = "proposed"
    DISQUALIFIED = "disqualified"
    CONFIRMED = "confirmed"
    CLAIMED = "claimed"
    DELIVERED = "delivered"
    FORFEITED = "forfeited"


PASSED_OVER = (CandidateState.DISQUALIFIED, CandidateState.FORFEITED)
WINNING = (CandidateState.CONFIRMED, CandidateState.CLAIMED, CandidateState.DELIVERED)


class Candidate(models.Model):
    """A player proposed as a week's winner. The row outlives the account, without its name."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="candidates")
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="candidacies")
    state = models.CharField(max_length=12, choices=CandidateState, default=CandidateState.PROPOSED)
    points = models.IntegerField(help_text="The week's points, as they were when an editor decided.")
    reason = models.TextField(blank=True, help_text="Why the candidate was passed over. Only editors see it.")
    decided_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    decided_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["contest"], condition=~Q(state__in=PASSED_OVER), name="one_winner_per_week")
        ]

    def __str__(self) -> str:
        return f"Candidate {self.pk}"


class Claim(models.Model):
    """How to reach a winner. It is a row of its own so that it goes with the account."""

    candidate = models.OneToOneField(Candidate, models.CASCADE, primary_key=True, related_name="claim")
    user = models.ForeignKey(User, models.CASCADE, related_name="prize_claims")
    contact = models.TextField()

    def __str__(self) -> str:
        return f"Claim {self.pk}"
