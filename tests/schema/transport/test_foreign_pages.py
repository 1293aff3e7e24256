"""Another site's page can call the API with a token, and never with a player's cookie."""

import pytest
from websockets.exceptions import ConnectionClosed

from backend.accounts.models import User
from tests.factories import make_token, make_user

ELSEWHERE = "https://elsewhere.example"
RENAME = {"query": 'mutation { displayNameUpdate(input: {displayName: "Taken over"}) { errors { code } } }'}


def renamed():
    return [*User.objects.filter(display_name="Taken over").values_list("username", flat=True)]


@pytest.mark.parametrize("authorization", ["", "Basic YTpi", "Bearer", "Bearer ", "Bearer wrong"])
def test_the_cookie_does_nothing_over_http(member, authorization):
    response = member.post(json=RENAME, headers={"origin": ELSEWHERE, "authorization": authorization})
    assert (response.status_code in {401, 403}, renamed()) == (True, [])
    assert "access-control-allow-credentials" not in response.headers


def test_the_cookie_does_nothing_at_a_file_route(member):
    assert member.django.get("/downloads/my-data").status_code == 200
    assert member.django.get("/downloads/my-data", headers={"origin": ELSEWHERE}).status_code == 403


def test_a_token_works_from_anywhere_and_acts_as_its_own_account(member):
    preflight = member.request("OPTIONS", headers={"origin": ELSEWHERE, "access-control-request-method": "POST"})
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (204, "*")
    headers = {"origin": ELSEWHERE, "authorization": f"Bearer {make_token(make_user('bot'))}"}
    assert member.post(json=RENAME, headers=headers).headers["access-control-allow-origin"] == "*"
    assert renamed() == ["bot"]


def test_a_websocket_needs_a_token_too(served, member):
    for parameters in (None, {"authorization": "Basic YTpi"}):
        with pytest.raises(ConnectionClosed, match="4403"):
            served.socket(member, origin=ELSEWHERE, parameters=parameters)
    early = served.socket(member, origin=ELSEWHERE, initialise=False)
    with pytest.raises(ConnectionClosed, match="4401"):
        early.subscribe("subscription { __typename }").next()
    served.socket(member, origin=ELSEWHERE, parameters={"token": make_token(make_user())})
