from django.contrib import admin
from django.http import HttpResponse
from django.urls import include, path, re_path

from backend.web import media

urlpatterns = [
    path("healthz", lambda request: HttpResponse("ok", content_type="text/plain")),
    path("_allauth/", include("allauth.headless.urls")),
    path("admin/", admin.site.urls),
    path("uploads/images", media.image_upload),
    re_path(r"^media/(?P<name>images/[0-9a-f]{32}\.webp)$", media.image),
]
