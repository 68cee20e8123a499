import hashlib
import re
from typing import NamedTuple

from django.db import models

from annotation.models.studies import Study
from simplifier.site.models import User

COMPLEX, FITS, SIMPLER = "complex", "fits", "simpler"
JUDGMENTS = (FITS, SIMPLER)
MAX_WORDING = 200


class Question(NamedTuple):
    """Something to say yes or no to: is this span complex; does this substitute fit; is it simpler?

    Answers, rulings and labels all name their question by its ``key``.
    """

    asks: str
    start: int
    end: int
    substitute: str = ""

    @property
    def key(self) -> str:
        return f"{self.asks}:{self.substitute.lower() or f'{self.start}-{self.end}'}"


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
    """A frozen copy of a passage with its ``tokens``, or of a sentence with a target in it.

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
        return words + [
            Question(asks, self.start, self.end, candidate)
            for candidate in self.candidates
            for asks in JUDGMENTS
        ]


class Ruling(models.Model):
    """An admin's answer to a question, or an imported final label. It outranks all votes."""

    item = models.ForeignKey(Item, models.CASCADE, related_name="rulings")
    question = models.CharField(max_length=MAX_WORDING + 10)
    value = models.BooleanField()
    made_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["item", "question"], name="one_ruling_a_question")
        ]

    def __str__(self) -> str:
        return f"{self.question}: {self.value}"
