from django.db import models

from editor.models.documents import Document
from simplifier.site.models import ModelVersion, User


class Revision(models.Model):
    """One save, which is never changed. Revision 0 is the upload, and has no row."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField()
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    operations = models.JSONField(default=list, help_text="Against the revision before.")
    inverse = models.JSONField(default=list)
    restores = models.PositiveIntegerField(null=True)
    snapshot = models.JSONField(null=True, help_text="The blocks changed since the last snapshot.")

    key = models.CharField(max_length=64)
    client = models.CharField(max_length=64, blank=True)
    base = models.PositiveIntegerField()
    submitted = models.JSONField(null=True, help_text="The operations as sent, if they differed.")

    summary = models.TextField()
    changes = models.JSONField(default=list)
    warnings = models.JSONField(default=list)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["document", "number"], name="one_revision_a_number"),
            models.UniqueConstraint(fields=["document", "key"], name="one_revision_a_key"),
        ]

    def __str__(self) -> str:
        return self.summary


class DecisionQuerySet(models.QuerySet["Decision"]):
    def standing(self) -> "DecisionQuerySet":
        return self.filter(undone_by=None).exclude(kind=Decision.Kind.UNDO)


class Decision(models.Model):
    """What an editor chose for a word, with a copy of what they saw. It is never changed."""

    class Kind(models.TextChoices):
        ACCEPT = "accept"
        OWN = "own"
        KEEP = "keep"
        UNDO = "undo"

    document = models.ForeignKey(Document, models.CASCADE, related_name="decisions", db_index=False)
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="decisions")
    author = models.ForeignKey(User, models.PROTECT, related_name="+")
    key = models.UUIDField()
    kind = models.CharField(max_length=10, choices=Kind)
    finding = models.CharField(max_length=20, default="word", help_text="The kind of finding.")
    everywhere = models.BooleanField(default=False)
    undoes = models.OneToOneField("self", models.CASCADE, null=True, related_name="undone_by")

    sentence = models.TextField(blank=True)
    start = models.PositiveIntegerField(default=0, help_text="In the sentence.")
    end = models.PositiveIntegerField(default=0)
    wording = models.TextField(blank=True)
    shown = models.JSONField(default=list)
    model_version = models.ForeignKey(ModelVersion, models.SET_NULL, null=True, related_name="+")

    objects = DecisionQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["document", "key"], name="one_decision_a_key")
        ]
        indexes = [models.Index(fields=["document", "kind", "everywhere"])]

    def __str__(self) -> str:
        return f"{self.kind} {self.text}"

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]
