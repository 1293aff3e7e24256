from django.contrib import admin

from backend.core.admin import ReadOnlyAdmin
from backend.quizzes.models import Game, Quiz


@admin.register(Quiz)
class QuizAdmin(ReadOnlyAdmin):
    list_display = ["title", "owner", "updated_at"]
    search_fields = ["title", "owner__username"]


@admin.register(Game)
class GameAdmin(ReadOnlyAdmin):
    list_display = ["title", "host", "mode", "phase", "created_at"]
    search_fields = ["title", "host__username"]
