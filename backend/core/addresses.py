"""Which addresses the server may call for a user: public ones, so that nobody reaches our own network through us."""

import ipaddress
import re
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from backend.core.errors import DomainError, ErrorCode

LONGEST_URL = 2000
# Only this block of IPv6 is routed. Mapped, NAT64 and other forms that wrap an IPv4 address lie outside it.
_ROUTED_IPV6 = ipaddress.IPv6Network("2000::/3")
# The last label starts with a letter, as resolvers read names such as 0x7f.1 as numbers.
_PUBLIC_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)+[a-z][a-z0-9-]{0,62}")
_PRIVATE_ENDINGS = (".localhost", ".local", ".internal", ".arpa")
# URL parsers disagree about spaces, control marks and backslashes.
_PLAIN_URL = re.compile(r"[!-\[\]-~]+")


def is_public_ip(text: str) -> bool:
    ip = ipaddress.ip_address(text)
    if isinstance(ip, ipaddress.IPv6Address) and (ip not in _ROUTED_IPV6 or ip.sixtofour or ip.teredo):
        return False
    return ip.is_global and not ip.is_multicast


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()


def is_trusted_url(url: str) -> bool:
    """Whether the operator has named this origin as one to call although it is private or plain http."""
    return origin_of(url) in settings.TRUSTED_ORIGINS


def is_callable_url(url: str) -> bool:
    """Judged from the text alone. What a name resolves to can change, so `outbound` checks that as it connects."""
    if len(url) > LONGEST_URL or not _PLAIN_URL.fullmatch(url):
        return False
    try:
        parts = urlsplit(url)
        if is_trusted_url(url):
            return True
        if parts.scheme != "https" or "@" in parts.netloc or parts.port == 0:
            return False
        host = (parts.hostname or "").removesuffix(".")
        return not host.endswith(_PRIVATE_ENDINGS) if _PUBLIC_NAME.fullmatch(host) else is_public_ip(host)
    except ValueError:
        return False


def url_checked(url: str, *, field: str) -> str:
    if not is_callable_url(url):
        raise DomainError(ErrorCode.INVALID, _("This must be a public https address."), field=field)
    return url
