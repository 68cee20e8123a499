import uuid
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.http import Http404

from simplifier.site.models import Job, User

# The protocol of Kriz et al. 2018, sections 3.1 and 5.3.
KRIZ_PASSAGE_TOKENS = 200
KRIZ_ANNOTATORS = 9
KRIZ_MARKS = 10
KRIZ_VOTES = 3
KRIZ_CANDIDATES = 5

MAX_ITEMS = 2500
MAX_ANSWERS = 100

FIXED = ("size", "sampling", "passage_tokens", "min_marks", "max_candidates")
"""The settings that shape the items, and so cannot change once those are made."""
ADJUSTABLE = (
    *("name", "instructions", "answers_per_item", "aggregation", "threshold"),
    *("for_members", "completion_code", "screen_out_code", "quota", "lease_minutes", "pass_mark"),
)


def _between(low: int, high: int) -> list[Any]:
    return [MinValueValidator(low), MaxValueValidator(high)]


class Kind(models.TextChoices):
    COMPLEXITY = "complexity", "Mark complex words"
    SUBSTITUTES = "substitutes", "Judge substitutes"
    REWRITES = "rewrites", "Judge sentence rewrites"


class Study(models.Model):
    """Items of one kind and the rules for annotating them.

    Labels imported into no study go to their kind's ``is_imported`` one, which stays closed.
    Exports name a study by its ``uid``, and importing one elsewhere makes a study that ``is_copy``.
    """

    class Status(models.TextChoices):
        BUILDING = "building"
        FAILED = "failed"
        DRAFT = "draft"
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"

    class Sampling(models.TextChoices):
        RANDOM = "random", "At random"
        LEAST_SURE = "least_sure", "Where the model is least sure"

    class Aggregation(models.TextChoices):
        THRESHOLD = "threshold", "Vote threshold"
        MAJORITY = "majority", "Majority"
        DAWID_SKENE = "dawid_skene", "Dawid-Skene"

    name = models.CharField(max_length=200)
    kind = models.CharField(max_length=20, choices=Kind)
    status = models.CharField(max_length=10, choices=Status, default=Status.BUILDING)
    instructions = models.TextField(max_length=10_000, blank=True)
    is_imported = models.BooleanField(default=False)
    is_copy = models.BooleanField(default=False)
    uid = models.UUIDField(default=uuid.uuid4, unique=True)

    size = models.PositiveIntegerField(
        "number of items",
        default=50,
        validators=_between(1, MAX_ITEMS),
        help_text="There are fewer if the texts run out.",
    )
    sampling = models.CharField(
        "choose items",
        max_length=20,
        choices=Sampling,
        default=Sampling.RANDOM,
        help_text="A fifth are always random, for testing.",
    )
    passage_tokens = models.PositiveIntegerField(
        "passage length",
        default=KRIZ_PASSAGE_TOKENS,
        validators=_between(10, 300),
        help_text="In words and punctuation marks.",
    )
    min_marks = models.PositiveIntegerField(
        "least marks in a passage",
        default=KRIZ_MARKS,
        validators=_between(1, 100),
        help_text="A short passage needs fewer.",
    )
    max_candidates = models.PositiveIntegerField(
        "most substitutes for a word",
        default=KRIZ_CANDIDATES,
        validators=_between(1, KRIZ_CANDIDATES),
        help_text="They are shown in a random order.",
    )

    answers_per_item = models.PositiveIntegerField(
        "answers for each item",
        default=KRIZ_ANNOTATORS,
        validators=_between(1, MAX_ANSWERS),
        help_text="Each comes from a different person.",
    )
    aggregation = models.CharField(
        "turn answers into labels by",
        max_length=20,
        choices=Aggregation,
        default=Aggregation.THRESHOLD,
        help_text="Dawid-Skene weighs each annotator.",
    )
    threshold = models.PositiveIntegerField(
        "vote threshold",
        default=KRIZ_VOTES,
        validators=_between(1, MAX_ANSWERS),
        help_text="With a vote threshold, this many votes make a yes.",
    )

    for_members = models.BooleanField("everyone with an account may annotate", default=True)
    link_secret = models.CharField(max_length=40, blank=True, db_index=True)
    completion_code = models.CharField(
        max_length=40,
        blank=True,
        help_text="People who came by the link see it at the end.",
    )
    screen_out_code = models.CharField(
        "code for people who answer nothing",
        max_length=40,
        blank=True,
        help_text="For those who fail to qualify, or find no work. Without it, they are asked to "
        "return their submission.",
    )
    quota = models.PositiveIntegerField(
        "most items for one person",
        null=True,
        blank=True,
        validators=_between(1, MAX_ITEMS),
        help_text="Leave it empty for no limit.",
    )
    lease_minutes = models.PositiveIntegerField(
        "minutes to answer an item",
        default=30,
        validators=_between(1, 24 * 60),
        help_text="After that, the item may go to someone else.",
    )
    pass_mark = models.PositiveIntegerField(
        "pass mark, in percent",
        default=80,
        validators=_between(1, 100),
        help_text="For the qualification round, if there is one.",
    )

    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    error = models.TextField(blank=True)
    created_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["kind"], condition=models.Q(is_imported=True), name="one_imported_study"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if (
            self.aggregation == self.Aggregation.THRESHOLD
            and self.threshold > self.answers_per_item
        ):
            message = f"This cannot be more than the {self.answers_per_item} answers for each item."
            raise ValidationError({"threshold": message})

    @property
    def marks_words(self) -> bool:
        return self.kind == Kind.COMPLEXITY

    @property
    def judges_rewrites(self) -> bool:
        return self.kind == Kind.REWRITES

    @property
    def is_built(self) -> bool:
        return self.status not in (self.Status.BUILDING, self.Status.FAILED)

    def hold(self) -> None:
        """In a transaction, wait for the study's other writers, and read it afresh."""
        if not Study.objects.filter(pk=self.pk).update(kind=self.kind):
            raise Http404
        self.refresh_from_db()


class Source(models.Model):
    """A text that waits for a worker to cut it into items."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="sources")
    document = models.ForeignKey("editor.Document", models.CASCADE, null=True, related_name="+")
    text = models.TextField()

    def __str__(self) -> str:
        return self.text[:50]
