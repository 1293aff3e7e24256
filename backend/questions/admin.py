from django.contrib import admin

from backend.core.admin import ReadOnlyAdmin
from backend.questions.models import Question


@admin.register(Question)
class QuestionAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "site", "category", "state", "approved_at"]
    list_filter = ["site", "state"]
    list_select_related = ["site", "category"]
    search_fields = ["text"]
