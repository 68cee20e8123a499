"""Any document as plain text."""

import re
from collections.abc import Container, Sequence

from simplifier.formats.blocks import OBJECT, Block
from simplifier.formats.numbering import labels


def as_text(blocks: Sequence[Block], continued: Container[str]) -> str:
    """``continued`` has the ids of blocks that are later stretches of one long paragraph."""
    pieces, previous = [], None
    starting = [block for block in blocks if block.id not in continued]
    label = dict(zip((block.id for block in starting), labels(starting), strict=True))
    for block in blocks:
        if block.id in continued:
            pieces.append(_prose(block))
        elif block.text.strip() or block.cells:
            pieces += [_gap(previous, block), _marker(block, label[block.id]), _prose(block)]
            previous = block
    return "".join(pieces) + "\n"


def _prose(block: Block) -> str:
    names = (item.as_text for item in block.objects)
    return re.sub(OBJECT, lambda _: next(names), block.text)


def _gap(previous: Block | None, block: Block) -> str:
    if previous is None:
        return ""
    if previous.cells and block.cells and previous.cells[0].table == block.cells[0].table:
        if previous.cells[0].row != block.cells[0].row:
            return "\n"
        return " " if previous.cells == block.cells else "\t"
    return "\n" if previous.kind == block.kind == "item" else "\n\n"


def _marker(block: Block, label: str) -> str:
    if block.kind == "item":
        return "    " * (block.level - 1) + f"{label or '-'} "
    return label and f"{label} "
