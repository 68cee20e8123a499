from django.db import models
from django.db.models import F, Q

from annotation.models.items import MAX_WORDING, Item
from annotation.models.studies import Study
from simplifier.site.models import User

MAX_NAME = 160


class Participant(models.Model):
    """An annotator in one study. One who is known only from an imported file has no user.

    One who came by a link may stay while the study has that ``link_secret``. A guest who comes back
    shows their ``return_code``, or the ``session`` that their platform gave them.
    """

    class Standing(models.TextChoices):
        PENDING = "pending"
        PASSED = "passed"
        FAILED = "failed"

    study = models.ForeignKey(Study, models.CASCADE, related_name="participants")
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="participations")
    name = models.CharField(max_length=MAX_NAME)
    came_by_link = models.BooleanField(default=False)
    link_secret = models.CharField(max_length=40, blank=True)
    return_code = models.CharField(max_length=20, blank=True)
    session = models.CharField(max_length=100, blank=True)
    qualification = models.CharField(max_length=10, choices=Standing, default=Standing.PENDING)
    failed_tries = models.PositiveIntegerField(default=0)
    excluded = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["study", "name"], name="name_once_a_study"),
            models.UniqueConstraint(fields=["study", "user"], name="user_once_a_study"),
        ]

    def __str__(self) -> str:
        return self.name


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def answers(self) -> "AssignmentQuerySet":
        """The answers given outside the qualification round."""
        return self.filter(answered_at__isnull=False, attempt=0)

    def counted(self) -> "AssignmentQuerySet":
        return self.answers().filter(slot__isnull=False)


class Assignment(models.Model):
    """An item handed to a participant, and later their answer: ``votes`` by question key.

    An answer counts only while it holds one of its item's ``slots``. The others are kept as spares.
    ``attempt`` is the try at the qualification round, and 0 outside it.
    """

    item = models.ForeignKey(Item, models.CASCADE, related_name="assignments")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="assignments")
    attempt = models.PositiveIntegerField(default=0)
    slot = models.PositiveIntegerField(null=True)
    slots = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(null=True, db_index=True)

    votes = models.JSONField(default=dict)
    proposal = models.CharField(max_length=MAX_WORDING, blank=True)
    seconds = models.FloatField(null=True)
    answered_at = models.DateTimeField(null=True)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["item", "slot"], name="one_answer_a_slot"),
            models.CheckConstraint(
                condition=Q(slot__isnull=True) | Q(slot__lt=F("slots")), name="slot_exists"
            ),
            models.UniqueConstraint(
                fields=["item", "participant", "attempt"], name="one_answer_a_person"
            ),
            models.UniqueConstraint(
                fields=["participant"],
                condition=Q(answered_at__isnull=True),
                name="one_item_at_a_time",
            ),
        ]

    def __str__(self) -> str:
        return f"Assignment {self.pk}"


class Rejection(models.Model):
    """A crowd platform's assignment that was rejected, so that an older file cannot bring it back.

    ``question`` is set if the assignment was about one word of its item.
    """

    study = models.ForeignKey(Study, models.CASCADE, related_name="rejections")
    item_key = models.CharField(max_length=100)
    annotator = models.TextField()
    question = models.CharField(max_length=40, blank=True)
    platform_id = models.CharField(max_length=MAX_NAME, blank=True)

    def __str__(self) -> str:
        return f"{self.annotator} on {self.item_key}"
