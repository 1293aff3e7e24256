"""Paying an invite, taking it back and restoring it."""

from datetime import datetime, timedelta

from allauth.account.models import EmailAddress
from django.db.models import Exists, OuterRef, Q

from backend.accounts.models import User
from backend.accounts.selectors import needs_email_confirmation
from backend.accounts.viewer import Viewer
from backend.core.transactions import batches, writing
from backend.points.ledger import Award, boards_open, points_award
from backend.points.models import Source
from backend.points.players import player_lock
from backend.referrals.links import Invitation
from backend.referrals.models import Invite, InviteState
from backend.referrals.selectors import paying_invites_left
from backend.sites.selectors import installation_get
from backend.sites.services import game_day, site_lock

INVITES_PER_BATCH = 20


@writing()
def invite_pay(*, invitation: Invitation, invitee: User, now: datetime) -> None:
    """For an account that has just been made."""
    # The lock also makes sign-ups through one link count against its limit one at a time.
    site, inviter = site_lock(invitation.site.pk), invitation.inviter
    week = game_day(site=site, now=now).week
    pays = paying_invites_left(site=site, week=week, inviter=inviter) > 0
    invite = Invite.objects.create(
        site=site,
        week=week,
        inviter=inviter,
        invitee=invitee,
        state=InviteState.PENDING if needs_email_confirmation(invitee) else InviteState.CONFIRMED,
        points=site.invite_points if pays else 0,
        is_over_limit=not pays,
        created_at=now,
        confirm_by=now + timedelta(hours=installation_get().confirmation_hours),
    )
    _award(invite, "invite", invite.points, now)


def invites_settle(*, site_id: int, now: datetime) -> None:
    """Bring invites in line with their accounts' emails and the time. Whatever reads their state asks first."""
    is_on = installation_get().confirmation_is_on
    has_confirmed = Exists(EmailAddress.objects.filter(user=OuterRef("invitee"), verified=True))
    waiting = Q(state=InviteState.PENDING, confirm_by__lte=now) if is_on else Q(state=InviteState.PENDING)
    unsettled = Invite.objects.filter(site_id=site_id, state__in=[InviteState.PENDING, InviteState.TAKEN_BACK])
    due = unsettled.annotate(has_confirmed=has_confirmed).filter(waiting | Q(has_confirmed=True))
    for pks in batches([*due.values_list("pk", flat=True)], INVITES_PER_BATCH):
        with writing():
            site_lock(site_id)
            for invite in due.filter(pk__in=pks).select_related("inviter", "week"):
                stands = invite.has_confirmed or not is_on
                if not stands:
                    _award(invite, "invite-taken-back", -invite.points, now)
                elif invite.state == InviteState.TAKEN_BACK:
                    _award(invite, "invite-restored", invite.points, now)
                invite.state = InviteState.CONFIRMED if stands else InviteState.TAKEN_BACK
                invite.save(update_fields=["state"])


def _award(invite: Invite, reason: str, points: int, now: datetime) -> None:
    if points:
        player = player_lock(site_id=invite.site_id, viewer=Viewer(user=invite.inviter), now=now)
        award = Award(Source.INVITE, f"{reason}:{invite.pk}", points)
        points_award(award, player=player, boards=boards_open(invite.week), now=now)
