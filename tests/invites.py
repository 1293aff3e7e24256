"""Inviting, through the API as browsers do."""

from allauth.account.models import EmailAddress

from tests.api import Api


def code_of(api, site="en"):
    return api("InviteCode", site=site)["site"]["player"]["inviteCode"]


def accept(api, code, site="en"):
    return api("InviteAccept", site=site, code=code)["inviteAccept"]


def invite(inviter, username, *, confirmed=False):
    """A new browser opens the inviter's link and signs up."""
    friend = Api()
    accept(friend, code_of(inviter))
    assert friend.sign_up(username).status_code == 200
    if confirmed:
        confirm(username)
    return friend


def confirm(username):
    EmailAddress.objects.filter(user__username=username).update(verified=True)
