from django.db import models

from annotation.models.items import MAX_WORDING, Item
from simplifier.site.models import ModelVersion, User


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


class Change(models.Model):
    """An example of what a version changes in a text. It goes when its document or item does."""

    version = models.ForeignKey(ModelVersion, models.CASCADE, related_name="changes")
    document = models.ForeignKey("editor.Document", models.CASCADE, null=True, related_name="+")
    item = models.ForeignKey(Item, models.CASCADE, null=True, related_name="+")
    what = models.CharField(max_length=20)
    left = models.TextField()
    text = models.TextField()
    right = models.TextField()
    before = models.TextField()
    after = models.TextField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.what}: {self.text}"
