from django.db import models

from editor.models.documents import Document
from simplifier.site.models import User


class Presence(models.Model):
    """A tab that has a document open."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    client = models.CharField(max_length=64)
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["document", "user", "client"], name="one_row_a_tab")
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.document}"
