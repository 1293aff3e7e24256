"""The OpenID Connect providers that the operator has turned on."""

import re
from typing import Any

import environ
from django.core.exceptions import ImproperlyConfigured


def sign_in_providers(env: environ.Env) -> list[dict[str, Any]]:
    """In the form of allauth's `APPS`."""
    return [_provider(env, name.strip().lower()) for name in env.list("FAWAZEER_SIGN_IN", default=[])]


def _provider(env: environ.Env, provider_id: str) -> dict[str, Any]:
    if not re.fullmatch(r"[a-z][a-z0-9]*", provider_id):
        raise ImproperlyConfigured("FAWAZEER_SIGN_IN must list names of letters and digits, like google,school.")
    prefix = f"FAWAZEER_SIGN_IN_{provider_id.upper()}"
    return {
        "provider_id": provider_id,
        "name": env.str(f"{prefix}_NAME", "") or provider_id.title(),
        "client_id": env.str(f"{prefix}_CLIENT_ID"),
        "secret": env.str(f"{prefix}_SECRET"),
        "settings": {"server_url": env.str(f"{prefix}_URL").rstrip("/"), "oauth_pkce_enabled": True},
    }
