from django.contrib import admin

from backend.core.admin import ReadOnlyAdmin
from backend.study.models import SavedQuestion


@admin.register(SavedQuestion)
class SavedQuestionAdmin(ReadOnlyAdmin):
    list_display = ["question", "user", "saved_at"]
    list_select_related = ["question__question", "user"]
