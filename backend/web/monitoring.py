"""The routes for load balancers and Prometheus."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST

from backend.accounts.viewer import Viewer
from backend.core.errors import DomainError, ErrorCode
from backend.operations.health import readiness
from backend.operations.metrics import metrics_text
from backend.web.file_routes import file_route


@never_cache
def alive(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok", content_type="text/plain")


@never_cache
def ready(request: HttpRequest) -> JsonResponse:
    parts = readiness(now=timezone.now())
    return JsonResponse(parts, status=200 if all(parts.values()) else 503)


@file_route("GET")
def metrics(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    # Any scope will do, so that Prometheus holds a token that can change nothing.
    if not viewer.account().is_superuser:
        raise DomainError(ErrorCode.FORBIDDEN, _("Only an admin can do this."))
    return HttpResponse(metrics_text(), content_type=CONTENT_TYPE_LATEST)
