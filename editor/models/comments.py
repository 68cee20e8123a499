from django.db import models

from editor.models.documents import Document
from simplifier.formats.comments import Anchor
from simplifier.site.models import User


class Discussion(models.Model):
    """The state of a document's comments. It is made when those of the upload are read."""

    document = models.OneToOneField(Document, models.CASCADE, primary_key=True)
    revision = models.PositiveIntegerField(default=0, help_text="The one that anchors index.")
    version = models.PositiveIntegerField(default=0, help_text="Goes up when someone comments.")
    deleted = models.JSONField(default=list, help_text="The file ids of deleted comments.")

    def __str__(self) -> str:
        return f"Comments on {self.document}"


class Comment(models.Model):
    """The first comment of a thread has the anchor. One from the upload has no ``author``."""

    document = models.ForeignKey(Document, models.CASCADE, related_name="comments")
    parent = models.ForeignKey("self", models.CASCADE, null=True, related_name="replies")
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    name_in_file = models.TextField(blank=True)
    file_id = models.TextField(blank=True)
    created_at = models.DateTimeField(null=True)
    text = models.TextField()
    resolved = models.BooleanField(default=False)
    versions = models.JSONField(default=list, help_text="Two people's wordings of one place.")

    block = models.CharField(max_length=40, blank=True)
    start = models.PositiveIntegerField(default=0)
    end_block = models.CharField(max_length=40, blank=True)
    end = models.PositiveIntegerField(default=0)
    quote = models.TextField(blank=True, help_text="Its text in `block`, when it last had any.")
    left = models.TextField(blank=True, help_text="What stood before the quote.")
    right = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text

    @property
    def author_name(self) -> str:
        return self.author.display_name if self.author else self.name_in_file

    @property
    def anchor(self) -> Anchor:
        return Anchor(self.block, self.start, self.end_block, self.end)

    @anchor.setter
    def anchor(self, anchor: Anchor) -> None:
        self.block, self.start = anchor.block, anchor.start
        self.end_block, self.end = anchor.last, anchor.end
