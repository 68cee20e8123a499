from typing import Any

from django.db import models

from editor.models.documents import Document
from simplifier.formats.blocks import Block as Content
from simplifier.site.models import Job, ModelVersion
from simplifier.text.edits import Edit, Span

GAP = 2**32
"""The room between the positions of two blocks of an upload, for the blocks split off later."""


class Block(models.Model):
    """One block of a document as it now stands, with its analysis.

    A block that was joined to another stays as a ``removed`` row, which keeps its original.
    Each entry of the lists in ``SPANS`` starts with two offsets, and moves with the text.
    ``sentences`` holds those that were analysed since their last edit.
    """

    SPANS = ("sentences", "words", "spared", "kept")

    document = models.ForeignKey(Document, models.CASCADE, related_name="blocks", db_index=False)
    key = models.CharField(max_length=40)
    position = models.BigIntegerField()
    removed = models.BooleanField(default=False)
    text = models.TextField()
    shape = models.JSONField(default=dict, help_text="Its kind, marks, objects and so on.")
    original = models.JSONField(null=True, help_text="As uploaded; set by its first edit.")
    revision = models.PositiveIntegerField(default=0, help_text="The last one that changed it.")
    changed = models.BigIntegerField(default=0, help_text="The cursor of its last visible change.")

    context = models.JSONField(default=dict, help_text="What the last survey said of it.")
    sentences = models.JSONField(default=list, help_text="[start, end, words, syllables]")
    words = models.JSONField(default=list, help_text="[start, end, percent, tag, spared, level]")
    kept = models.JSONField(default=list, help_text="[start, end, the decision's key, its kind]")
    spared = models.JSONField(default=list, help_text="The words that any decision keeps.")
    warnings = models.JSONField(default=list, help_text="Where its meaning may have changed.")
    compared = models.PositiveIntegerField(default=0, help_text="The revision that they are of.")
    tally = models.JSONField(default=dict)
    original_tally = models.JSONField(default=dict)

    basis = models.CharField(max_length=50, blank=True, help_text="What it was analysed with.")
    pending = models.BooleanField(default=True)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["document", "key"], name="one_block_a_key")]
        indexes = [
            models.Index(fields=["document", "position"]),
            models.Index(fields=["document", "changed"]),
            models.Index(fields=["document", "revision"]),
            models.Index(
                fields=["document", "job", "position"],
                condition=models.Q(pending=True),
                name="pending_blocks",
            ),
        ]

    def __str__(self) -> str:
        return self.key

    @property
    def content(self) -> Content:
        return Content.from_json({**self.shape, "id": self.key, "text": self.text})

    @content.setter
    def content(self, content: Content) -> None:
        self.shape = content.to_json()
        self.key, self.text = self.shape.pop("id"), self.shape.pop("text")

    @property
    def original_content(self) -> Content | None:
        """The block as uploaded, or None if an editor made it."""
        if not self.revision:
            return self.content
        return Content.from_json(self.original) if self.original else None


class Flag(models.Model):
    """A stored finding. An edit that touches its extent retires it, by deleting it.

    One that is not ``active`` is locked or kept. Its ``context``, and a suggestion's edits, which
    are ``[start, end, text]``, count from the flag's start.
    """

    document = models.ForeignKey(Document, models.CASCADE, related_name="flags")
    block = models.ForeignKey(Block, models.CASCADE, related_name="flags")
    kind = models.CharField(max_length=20, default="word")
    message = models.TextField(blank=True)
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    context = models.JSONField(default=list)
    text = models.TextField()
    tag = models.CharField(max_length=20, blank=True)
    difficulty = models.FloatField()
    locked = models.CharField(max_length=20, blank=True)
    active = models.BooleanField(default=False)

    model_version = models.ForeignKey(ModelVersion, models.SET_NULL, null=True, related_name="+")
    suggestions = models.JSONField(default=list)
    definition = models.TextField(blank=True)
    rule = models.CharField(max_length=10, blank=True, help_text="Of the term that it matches.")

    def __str__(self) -> str:
        return self.text

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def place(self) -> tuple[int, int, str]:
        """What no other flag of its block has."""
        return self.start, self.end, self.kind

    @property
    def extent(self) -> tuple[int, int]:
        """Its span, with its context and the neighbours that a suggestion would repair."""
        edges = [at for each in self.suggestions for edit in each["edits"] for at in edit[:2]]
        offsets = [self.start, self.end, *(self.start + at for at in (*self.context, *edges))]
        return min(offsets), max(offsets)

    def edits_of(self, suggestion: dict[str, Any]) -> list[Edit]:
        return [Edit(self.start + a, self.start + b, text) for a, b, text in suggestion["edits"]]
