import hashlib
import re
from collections.abc import Mapping
from typing import NamedTuple

from django.db import models

from annotation.models.studies import Study
from simplifier.site.models import User

COMPLEX, FITS, SIMPLER = "complex", "fits", "simpler"
JUDGMENTS = (FITS, SIMPLER)
SAME_MEANING, EASIER, READY = STEPS = ("same_meaning", "easier", "ready")
VERDICTS = {
    "good": (True, True, True),
    "touch": (True, True, False),
    "useless": (True, False, False),
    "meaning": (False, False, False),
}
"""A verdict answers all ``STEPS``. A majority on each gives the median."""
PROPOSAL = "proposal"
MAX_WORDING = 200
LONGEST_WORDING = 4
"""In words. Anything longer is a rewrite, not a substitute."""


class Question(NamedTuple):
    """Something to say yes or no to: is this span complex; does this substitute fit; is it simpler?

    Answers, rulings and labels all name their question by its ``key``. For a rewrite,
    ``substitute`` is the whole new sentence.
    """

    asks: str
    start: int
    end: int
    substitute: str = ""

    @property
    def key(self) -> str:
        if self.asks in STEPS:
            return f"{self.asks}:{item_key(self.substitute)}"
        return f"{self.asks}:{self.substitute.lower() or f'{self.start}-{self.end}'}"


def verdict_votes(rewrite: str, verdict: str) -> dict[Question, bool]:
    steps = zip(STEPS, VERDICTS[verdict], strict=True)
    return {Question(asks, 0, 0, rewrite): vote for asks, vote in steps}


def verdict_of(steps: Mapping[str, bool | None]) -> str | None:
    """The first step that fails decides. None if one before it is undecided."""
    for asks, failure in zip(STEPS, ("meaning", "useless", "touch"), strict=True):
        if not (passed := steps.get(asks)):
            return None if passed is None else failure
    return "good"


class Purpose(models.TextChoices):
    """Everyone may get a gold or qualification item. Its rulings are the right answers."""

    WORK = "work", "Ordinary"
    GOLD = "gold", "Gold"
    QUALIFICATION = "qualification", "Qualification"


def one_line(text: str) -> str:
    """The same offsets, with nothing that a spreadsheet would rewrite as a line end."""
    return re.sub(r"\s", " ", text)


def item_key(text: str, start: int = 0, end: int = 0) -> str:
    """Name an item by its content. The letter keeps a spreadsheet from seeing a number."""
    return "i" + hashlib.sha256(f"{start} {end} {one_line(text)}".encode()).hexdigest()[:20]


class Item(models.Model):
    """A frozen copy of a passage with ``tokens``, or a sentence with a target or with ``rewrites``.

    A token is ``[start, end, counts]``: any may be marked, but stop words and names do not count.
    ``candidates`` are in the model's order, and each has in ``contexts`` the text before and after
    it, where "a" may have become "an".
    """

    study = models.ForeignKey(Study, models.CASCADE, related_name="items")
    document = models.ForeignKey(
        "editor.Document", models.SET_NULL, null=True, related_name="study_items"
    )
    key = models.CharField(max_length=21)
    purpose = models.CharField(max_length=20, choices=Purpose, default=Purpose.WORK)
    is_random = models.BooleanField(default=True)
    text = models.TextField()

    tokens = models.JSONField(default=list)
    min_marks = models.PositiveIntegerField(default=0)

    start = models.PositiveIntegerField(default=0)
    end = models.PositiveIntegerField(default=0)
    candidates = models.JSONField(default=list)
    contexts = models.JSONField(default=list)

    rewrites = models.JSONField(default=list)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["study", "key"], name="item_once_a_study")]

    def __str__(self) -> str:
        return self.text[:50]

    @property
    def target(self) -> str:
        return self.text[self.start : self.end]

    @property
    def before(self) -> str:
        return self.text[: self.start]

    @property
    def after(self) -> str:
        return self.text[self.end :]

    @property
    def questions(self) -> list[Question]:
        words = [Question(COMPLEX, start, end) for start, end, counts in self.tokens if counts]
        return [
            *words,
            *(Question(q, self.start, self.end, c) for c in self.candidates for q in JUDGMENTS),
            *(Question(asks, 0, 0, rewrite) for rewrite in self.rewrites for asks in STEPS),
        ]

    @property
    def is_sampled(self) -> bool:
        """Whether it is a fair test of a model. Admins pick gold items for being obvious."""
        return self.is_random and self.purpose == Purpose.WORK


class Ruling(models.Model):
    """An admin's answer to a question, which outranks all votes. One from a file is by nobody.

    An imported final label ``is_label``. It stands only where nobody has answered.
    """

    item = models.ForeignKey(Item, models.CASCADE, related_name="rulings")
    question = models.CharField(max_length=MAX_WORDING + 10)
    value = models.BooleanField()
    is_label = models.BooleanField(default=False)
    made_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["item", "question", "is_label"], name="one_ruling_and_one_label"
            )
        ]

    def __str__(self) -> str:
        return f"{self.question}: {self.value}"
