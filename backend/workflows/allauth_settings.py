from typing import Any

from django.conf import settings


def setting(name: str, default: Any) -> Any:
    """allauth's settings, one of which an admin can change while the server runs."""
    if name == "ACCOUNT_EMAIL_CONFIRMATION_EXPIRE_DAYS":
        # allauth reads other settings through here before models can be imported.
        from backend.sites.selectors import installation_get

        return installation_get().confirmation_hours / 24
    return getattr(settings, name, default)
