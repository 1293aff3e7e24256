from django.contrib import admin
from django.http import HttpResponse
from django.urls import include, path, re_path

from backend.web import media, shell, sources

urlpatterns = [
    path("healthz", lambda request: HttpResponse("ok", content_type="text/plain")),
    path("_allauth/", include("allauth.headless.urls")),
    path("admin/", admin.site.urls),
    path("uploads/images", media.image_upload),
    path("uploads/sources", sources.source_upload),
    re_path(r"^media/(?P<name>images/[0-9a-f]{32}\.webp)$", media.image),
    path("", shell.home),
    # Last, as it takes every other address under a site's slug.
    re_path(r"^(?P<slug>(?!admin$)[a-z][a-z0-9-]*)(?:/(?P<rest>.*))?$", shell.app_shell),
]
handler404 = shell.not_found
