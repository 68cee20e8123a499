from typing import Any

from django.db import models

from editor.models.documents import Document
from simplifier.formats.blocks import Block as Content
from simplifier.site.models import Job, ModelVersion

GAP = 2**32
"""The room between the positions of two blocks of an upload, for the blocks split off later."""


class Block(models.Model):
    """One block of a document as it now stands, with its analysis.

    A block that was joined to another stays as a ``removed`` row, which keeps its original.
    Each entry of the lists in ``SPANS`` starts with two offsets, and moves with the text.
    """

    SPANS = ("sentences", "passives", "words", "overrides", "kept")

    document = models.ForeignKey(Document, models.CASCADE, related_name="blocks", db_index=False)
    key = models.CharField(max_length=40)
    position = models.BigIntegerField()
    removed = models.BooleanField(default=False)
    text = models.TextField()
    shape = models.JSONField(default=dict, help_text="Its kind, marks, objects and so on.")
    original = models.JSONField(null=True, help_text="As uploaded; set by its first edit.")
    revision = models.PositiveIntegerField(default=0, help_text="The last one that changed it.")
    changed = models.BigIntegerField(default=0, help_text="The cursor of its last visible change.")

    sentences = models.JSONField(default=list, help_text="Those analysed since their last edit.")
    passives = models.JSONField(default=list)
    words = models.JSONField(default=list, help_text="[start, end, difficulty in percent, tag]")
    overrides = models.JSONField(default=list, help_text="[start, end, percent, why it is spared]")
    kept = models.JSONField(default=list, help_text="[start, end, the decision's key]")
    tally = models.JSONField(default=dict)
    original_tally = models.JSONField(default=dict)

    model = models.CharField(max_length=50, blank=True, help_text="What it was analysed with.")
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
    """The suggestions for one span. An edit that touches the span retires it, by deleting it.

    One that is not ``active`` is spared or too easy for the audience, and waits in case that
    changes. A suggestion's edits are ``[start, end, text]``, counted from the flag's start.
    """

    document = models.ForeignKey(Document, models.CASCADE, related_name="flags")
    block = models.ForeignKey(Block, models.CASCADE, related_name="flags")
    start = models.PositiveIntegerField()
    end = models.PositiveIntegerField()
    text = models.TextField()
    tag = models.CharField(max_length=20, blank=True)
    difficulty = models.FloatField()
    active = models.BooleanField(default=False)

    model_version = models.ForeignKey(ModelVersion, models.SET_NULL, null=True, related_name="+")
    suggestions = models.JSONField(default=list)
    definition = models.TextField(blank=True)

    rule = models.CharField(max_length=10, blank=True, help_text="Of the term that it matches.")
    preferred = models.JSONField(default=list)
    explanation = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.text

    @property
    def offered(self) -> list[dict[str, Any]]:
        """What the editor is shown: the glossary's wording first, then the model's."""
        if self.rule in ("keep", "explain"):
            return []
        taken = {suggestion["text"].lower() for suggestion in self.preferred}
        return self.preferred + [s for s in self.suggestions if s["text"].lower() not in taken]

    @property
    def extent(self) -> tuple[int, int]:
        """Its span, with the neighbours that a suggestion would repair."""
        edits = [edit for s in self.preferred + self.suggestions for edit in s["edits"]]
        offsets = [self.start, self.end, *(self.start + at for edit in edits for at in edit[:2])]
        return min(offsets), max(offsets)
