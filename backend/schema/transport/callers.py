"""Who is calling, and from where: the checks that Django's request handler would have made."""

from datetime import datetime
from functools import lru_cache

from cross_web import HTTPException
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils import timezone, translation
from starlette.requests import HTTPConnection
from starlette.responses import Response

from backend.accounts.viewer import guest_cookie, viewer_find
from backend.core.errors import DomainError
from backend.schema.context import Context
from backend.web.origins import is_foreign


def check_host_and_origin(request: HTTPConnection) -> None:
    host = request.headers.get("host", "")
    if not _is_allowed_host(host):
        raise HTTPException(400, "This host is not served. Set FAWAZEER_URL to the address that people use.")
    if is_foreign(origin=request.headers.get("origin"), host=host):
        raise HTTPException(403, "Pages of other sites may not call this API.")


def context_of(
    request: HTTPConnection, response: Response, *, now: datetime | None = None, authorization: str = ""
) -> Context:
    translation.activate(_language(request.headers.get("accept-language", "")[:100]))
    try:
        viewer = viewer_find(
            cookies=request.cookies,
            authorization=authorization or request.headers.get("authorization", ""),
            address=request.client.host if request.client else "",
        )
    except DomainError as error:
        raise HTTPException(401, error.message) from error
    if viewer.is_new_guest and viewer.guest_key:
        response.headers.append("set-cookie", guest_cookie(viewer.guest_key).output(header="").strip())
    return Context(viewer=viewer, now=now or timezone.now(), request=request, response=response)


@lru_cache(maxsize=64)
def _is_allowed_host(host: str) -> bool:
    return validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


@lru_cache(maxsize=256)
def _language(accept_language: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(request)
