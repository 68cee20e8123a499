"""The comments that came with an uploaded Word file."""

from collections.abc import Sequence
from datetime import UTC

from editor.comments.anchors import attach
from editor.history.originals import uploaded_blocks
from editor.models import Comment, Document
from editor.workspace import BATCH
from simplifier.formats import comments as in_file
from simplifier.formats.source import place_blocks
from simplifier.formats.stored import with_stored_ids
from simplifier.formats.word.document import WordSource


def read_comments(document: Document) -> list[Comment]:
    """Return them unsaved, anchored in the text of the upload."""
    if document.format != "docx":
        return []
    with document.file.open("rb") as file:
        source = WordSource(file.read())
    blocks = uploaded_blocks(document)
    texts = {block.id: block.text for block in blocks}
    comments = []
    for thread in source.threads(with_stored_ids(place_blocks(source.paragraphs), blocks)):
        first = _comment(document, thread.comment)
        first.resolved = thread.resolved
        attach(first, thread.anchor, texts)
        comments += [first, *(_comment(document, reply, first) for reply in thread.replies)]
    return comments


def store_comments(comments: Sequence[Comment]) -> None:
    Comment.objects.bulk_create([c for c in comments if not c.parent], BATCH)
    Comment.objects.bulk_create([c for c in comments if c.parent], BATCH)


def _comment(document: Document, read: in_file.Comment, parent: Comment | None = None) -> Comment:
    return Comment(
        document=document,
        parent=parent,
        name_in_file=read.author,
        file_id=read.file_id,
        created_at=read.time and read.time.replace(tzinfo=read.time.tzinfo or UTC),
        text=read.text,
    )
