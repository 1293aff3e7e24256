from django.contrib import admin

from backend.core.admin import ReadOnlyAdmin
from backend.daily.models import DailyAnswer, DailySet


@admin.register(DailySet)
class DailySetAdmin(ReadOnlyAdmin):
    list_display = ["day", "day__site", "playable_from", "is_excused"]
    list_filter = ["day__site"]
    list_select_related = ["day__site"]


@admin.register(DailyAnswer)
class DailyAnswerAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "player__user", "question", "is_correct", "points", "answered_at"]
    list_select_related = ["player__user", "question__question"]
    search_fields = ["=player__user__username"]
