from urllib.parse import urlsplit

from django.conf import settings


def is_foreign(*, origin: str | None, host: str) -> bool:
    """Whether another site's page sent the request. Browsers name the page's origin; other programs name none."""
    if origin is None or origin == settings.PUBLIC_URL:
        return False
    try:
        return urlsplit(origin).netloc != host
    except ValueError:
        return True
