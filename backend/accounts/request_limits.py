"""How many requests a caller may make to the API."""

from backend.accounts.viewer import Viewer
from backend.core.rate_limits import RateLimit

BY_PLAYER = RateLimit("requests-player", count=600, window_s=60)
BY_TOKEN = RateLimit("requests-token", count=6000, window_s=60)
# Room for a school of 2,000 behind one address.
BY_ADDRESS = RateLimit("requests-address", count=60_000, window_s=60)


def request_count(viewer: Viewer) -> None:
    """The narrowest limit goes first, so that one caller's refused requests do not use up their neighbours'."""
    if viewer.user and (viewer.is_bot_player or not viewer.token_id):
        BY_PLAYER.spend(viewer.user.pk)
    elif viewer.guest_key and not viewer.is_new_guest:
        BY_PLAYER.spend(viewer.guest_key)
    if viewer.token_id:
        BY_TOKEN.spend(viewer.token_id)
    BY_ADDRESS.spend(viewer.address)
