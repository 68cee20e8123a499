"""A plain text as blocks, with every character where it was."""

from collections.abc import Iterable
from dataclasses import replace

from simplifier.formats.blocks import Block, Kind, Mark
from simplifier.formats.operations import slice_block
from simplifier.text.edits import Span
from simplifier.text.segments import paragraphs


def plain_blocks(text: str, quoted: Iterable[Span] = ()) -> dict[int, Block]:
    """Give each paragraph by its offset. One that starts with ">" is a quotation."""
    whole = Block("", text, marks=tuple(Mark(s.start, s.end, "quotation") for s in quoted))
    blocks = {}
    for span in paragraphs(text):
        part = slice_block(whole, span.start, span.end)
        kind: Kind = "quote" if part.text.startswith(">") else "paragraph"
        blocks[span.start] = replace(part, id=str(span.start), kind=kind)
    return blocks
