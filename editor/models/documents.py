import uuid

from django.db import models
from django.http import Http404

from simplifier.audiences import threshold
from simplifier.site.models import User

TITLE_LENGTH = 200


class Access(models.TextChoices):
    """Each includes those before it."""

    VIEW = "view"
    EDIT = "edit"
    OWN = "own"


SHARED_ACCESS = Access.choices[:2]


def _file_name(document: "Document", name: str) -> str:
    return f"documents/{document.id}"


class Document(models.Model):
    """An uploaded file, whose bytes never change, and the state of the work on it.

    Whoever writes its blocks, flags or revisions holds its row: see ``hold``.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(User, models.PROTECT, related_name="documents")
    title = models.CharField(max_length=TITLE_LENGTH)
    file = models.FileField(upload_to=_file_name)
    filename = models.CharField(max_length=255)
    format = models.CharField(max_length=10)
    encoding = models.CharField(max_length=40, blank=True, help_text="Of a file that is text.")
    notices = models.JSONField(default=list, help_text="What was not analysed.")

    pipeline = models.CharField(max_length=20, default="default")
    audience = models.CharField(max_length=20, default="general")
    sensitivity = models.FloatField(default=0)
    unlocked = models.JSONField(default=list)
    checks_off = models.JSONField(default=list, help_text="The kinds of finding not looked for.")
    target_grade = models.FloatField(null=True, help_text="By default its audience's.")
    dialect = models.CharField(max_length=5, blank=True, help_text="If an editor chose one.")
    found_dialect = models.CharField(max_length=5, blank=True)

    revision = models.PositiveIntegerField(default=0)
    cursor = models.BigIntegerField(default=0, help_text="The highest `changed` of its blocks.")
    basis = models.CharField(max_length=64, help_text="A digest of all that decides its flags.")
    surveyed = models.CharField(
        max_length=80, blank=True, help_text="Its state at the last survey."
    )

    # Running totals over its blocks, so that an edit need not read the others.
    block_count = models.PositiveIntegerField(default=0)
    words = models.PositiveIntegerField(default=0)
    characters = models.PositiveIntegerField(default=0)
    tally = models.JSONField(default=dict)
    original_tally = models.JSONField(default=dict)

    created_at = models.DateTimeField(auto_now_add=True)
    updated_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-updated_at", "id"]

    def __str__(self) -> str:
        return self.title

    @property
    def subject(self) -> str:
        """How its jobs name it."""
        return f"document:{self.id}"

    @property
    def threshold(self) -> float:
        return threshold(self.audience, self.sensitivity)

    @property
    def state(self) -> str:
        return f"{self.basis} {self.revision}"

    def hold(self) -> None:
        """Reload it, and keep other writers waiting until the transaction ends.

        SQLite ignores the row lock, but there a transaction excludes all other writers anyway.
        """
        self.reload(Document.objects.select_for_update())

    def reload(self, source: models.QuerySet["Document"] | None = None) -> None:
        owner = self.owner if Document.owner.is_cached(self) else None
        try:
            self.refresh_from_db(from_queryset=source)
        except Document.DoesNotExist:
            raise Http404 from None
        if owner and owner.pk == self.owner_id:  # Or it would be fetched again.
            self.owner = owner


class Share(models.Model):
    document = models.ForeignKey(Document, models.CASCADE, related_name="shares")
    user = models.ForeignKey(User, models.CASCADE, related_name="shares")
    access = models.CharField(max_length=4, choices=SHARED_ACCESS)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["document", "user"], name="one_share_each")]

    def __str__(self) -> str:
        return f"{self.user} may {self.access} {self.document}"
