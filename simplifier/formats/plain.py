"""Any document as plain text."""

import re
from collections.abc import Container, Sequence

from simplifier.formats.blocks import OBJECT, Block


def as_text(blocks: Sequence[Block], continued: Container[str]) -> str:
    """``continued`` has the ids of blocks that are later stretches of one long paragraph."""
    pieces, previous = [], None
    numbers: list[int] = []
    for block in blocks:
        if block.id in continued:
            pieces.append(_prose(block))
        elif block.text.strip() or block.cells:
            pieces += [_gap(previous, block), _marker(block, numbers), _prose(block)]
            previous = block
    return "".join(pieces) + "\n"


def _prose(block: Block) -> str:
    labels = (
        item.label if item.kind in ("code", "field", "link", "math") else f"[{item.label}]"
        for item in block.objects
    )
    return re.sub(OBJECT, lambda _: next(labels), block.text)


def _gap(previous: Block | None, block: Block) -> str:
    if previous is None:
        return ""
    if previous.cells and block.cells and previous.cells[0].table == block.cells[0].table:
        if previous.cells[0].row != block.cells[0].row:
            return "\n"
        return " " if previous.cells == block.cells else "\t"
    return "\n" if previous.kind == block.kind == "item" else "\n\n"


def _marker(block: Block, numbers: list[int]) -> str:
    """``numbers`` counts the items so far at each depth of the current list."""
    if block.kind != "item":
        del numbers[block.level if block.kind == "paragraph" else 0 :]
        return ""
    numbers[:] = (numbers + [0] * block.level)[: block.level]
    numbers[-1] = numbers[-1] + 1 if block.ordered else 0
    return "    " * (block.level - 1) + (f"{numbers[-1]}. " if block.ordered else "- ")
