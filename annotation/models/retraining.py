from django.db import models

from annotation.models.items import MAX_WORDING
from simplifier.site.models import User


class Approval(models.Model):
    """An admin has read an editor's own wording for a word, and lets everyone be offered it."""

    word = models.CharField(max_length=MAX_WORDING)
    wording = models.CharField(max_length=MAX_WORDING)
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["word", "wording"], name="approved_once")]

    def __str__(self) -> str:
        return f"{self.word} → {self.wording}"
