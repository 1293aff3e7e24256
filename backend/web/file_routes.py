"""Files travel by plain routes, under the same rules of identity and refusal as GraphQL."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from backend.accounts.viewer import viewer_find
from backend.core.errors import DomainError, ErrorCode
from backend.web.origins import is_foreign

View = Callable[..., HttpResponseBase]
_STATUS = {ErrorCode.FORBIDDEN: 403, ErrorCode.NOT_FOUND: 404, ErrorCode.RATE_LIMITED: 429}


def file_route(method: str) -> Callable[[View], View]:
    """The view is called as `view(request, viewer, ...)`. A refusal becomes `{"error": {code, field, message}}`."""

    def decorate(view: View) -> View:
        @wraps(view)
        def route(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            try:
                is_foreign_page = is_foreign(origin=request.headers.get("Origin"), host=request.get_host())
                viewer = viewer_find(
                    cookies={} if is_foreign_page else request.COOKIES,
                    authorization=request.headers.get("Authorization", ""),
                    address=request.META.get("REMOTE_ADDR", ""),
                )
                return view(request, viewer, **arguments)
            except DomainError as error:
                body = {"error": {"code": error.code.value, "field": error.field, "message": error.message}}
                return JsonResponse(body, status=_STATUS.get(error.code, 400))

        return csrf_exempt(never_cache(require_http_methods([method])(route)))

    return decorate


def uploaded_bytes(request: HttpRequest, *, largest_mb: int) -> bytes:
    """The request's body, which is the file itself."""
    data = request.read(largest_mb * 2**20 + 1)
    if len(data) > largest_mb * 2**20:
        raise DomainError(ErrorCode.INVALID, _("The file is larger than %(size)d MB.") % {"size": largest_mb})
    return data
