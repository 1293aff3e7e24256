from django.db import models

from backend.accounts.models import User
from backend.daily.models import DailyQuestion


class SavedQuestion(models.Model):
    """A question that an account keeps in its study room. The account could see its key when it saved it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="saved_questions", db_index=False)
    question = models.ForeignKey(DailyQuestion, models.CASCADE, related_name="+")
    saved_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "question"], name="one_save_per_question")]

    def __str__(self) -> str:
        return str(self.question)
