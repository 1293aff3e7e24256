from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from backend.core.admin import ReadOnlyAdmin, ServiceAdmin, changes
from backend.sites.models import GameDay, Installation, Site
from backend.sites.services import installation_update, site_update


@admin.register(Site)
class SiteAdmin(ServiceAdmin):
    list_display = ["slug", "name", "language", "is_public", "time_zone", "opening_time"]
    readonly_fields = ["slug", "language", "logo"]

    def save_model(self, request: HttpRequest, obj: Site, form: Any, change: bool) -> None:
        site_update(site=obj, now=timezone.now(), **changes(form))


@admin.register(Installation)
class InstallationAdmin(ServiceAdmin):
    def save_model(self, request: HttpRequest, obj: Installation, form: Any, change: bool) -> None:
        installation_update(**changes(form))


@admin.register(GameDay)
class GameDayAdmin(ReadOnlyAdmin):
    list_display = ["date", "site", "week", "opens_at", "closes_at"]
    list_filter = ["site"]
