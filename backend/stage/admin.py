from django.contrib import admin

from backend.core.admin import ReadOnlyAdmin
from backend.stage.models import Preset


@admin.register(Preset)
class PresetAdmin(ReadOnlyAdmin):
    list_display = ["name", "title", "tool", "tool__stage__host", "deleted_at"]
    list_select_related = ["tool__stage__host"]
    search_fields = ["name", "title", "tool__stage__host__username"]
