from django.contrib import admin

from backend.core.admin import ReadOnlyAdmin
from backend.points.models import LedgerEntry, Player


@admin.register(Player)
class PlayerAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "user", "site", "points", "best_flame", "is_ranked"]
    list_filter = ["site", "is_ranked"]
    list_select_related = ["user", "site"]
    search_fields = ["=user__username"]


@admin.register(LedgerEntry)
class LedgerEntryAdmin(ReadOnlyAdmin):
    list_display = ["reason", "player__user", "player__site", "source", "points", "created_at"]
    list_filter = ["source", "player__site"]
    list_select_related = ["player__user", "player__site"]
    search_fields = ["=player__user__username"]
