from uuid import UUID

from django.db import models
from django.db.models.functions import Lower

from editor.models.documents import Access, Document, Share
from simplifier.site.models import User


class Rule(models.TextChoices):
    KEEP = "keep"
    FLAG = "flag"
    PREFER = "prefer"
    EXPLAIN = "explain"


class TermQuerySet(models.QuerySet["Term"]):
    def of(self, user_id: int) -> "TermQuerySet":
        """The team's terms and this user's own."""
        return self.filter(models.Q(owner=None) | models.Q(owner_id=user_id))

    def added_to(self, document_id: UUID | None) -> "TermQuerySet":
        """The terms added in someone else's document, while those who added them may edit it."""
        if document_id is None:
            return self.none()
        editors = Share.objects.filter(document=document_id, access=Access.EDIT).values("user")
        added = Term.documents.through.objects.filter(document=document_id).values("term")
        return self.filter(models.Q(owner=None) | models.Q(owner__in=editors), pk__in=added)


class Term(models.Model):
    """A glossary's rule for a word or phrase. One without an owner is the team's."""

    owner = models.ForeignKey(User, models.CASCADE, null=True, related_name="terms")
    phrase = models.CharField(max_length=200)
    folded = models.TextField(
        help_text="In lower case unless an acronym. SQLite cannot work it out."
    )
    rule = models.CharField(max_length=10, choices=Rule)
    replacement = models.CharField(max_length=200, blank=True)
    definition = models.CharField(max_length=500, blank=True)
    documents = models.ManyToManyField(Document, related_name="+", help_text="See `added_to`.")
    updated_at = models.DateTimeField(auto_now=True)

    objects = TermQuerySet.as_manager()

    class Meta:
        ordering = [Lower("folded"), "id"]
        constraints = [
            models.UniqueConstraint(fields=["owner", "folded"], name="one_personal_term"),
            models.UniqueConstraint(
                fields=["folded"], condition=models.Q(owner=None), name="one_team_term"
            ),
        ]

    def __str__(self) -> str:
        return self.phrase

    @property
    def scope(self) -> str:
        return "personal" if self.owner_id else "team"
