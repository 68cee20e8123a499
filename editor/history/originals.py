"""A document's blocks as they were uploaded."""

from editor.models import Document
from simplifier.formats.blocks import Block as Content


def uploaded_blocks(document: Document) -> list[Content]:
    """The operations name these, so a reader that now gives other blocks cannot shift them."""
    rows = document.blocks.order_by("id").only(
        "document", "key", "text", "shape", "original", "revision"
    )
    return [content for row in rows.iterator() if (content := row.original_content)]
