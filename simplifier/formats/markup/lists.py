"""The numbers of a text file's lists, as they are read and as they are to be written."""

from collections.abc import Sequence
from dataclasses import replace

from simplifier.formats.blocks import Block, Level, Numbering
from simplifier.formats.numbering import DECIMAL, labels


def numbering(place: int, depth: int, start: int, format: str = "1") -> Numbering | None:
    """For the items of the list that begins at that ``place`` in the file."""
    if depth > len(DECIMAL):
        return None
    return Numbering(
        f"list {place}", (*[Level()] * (depth - 1), Level(format, f"%{depth}.", start))
    )


def only_needed_numberings(blocks: Sequence[Block]) -> list[Block]:
    """Leave a list that just counts from 1 without one, so that it can merge with a neighbour."""
    if not any(block.numbering for block in blocks):
        return list(blocks)
    plain = [replace(block, numbering=None) if block.numbering else block for block in blocks]
    found = zip(blocks, labels(blocks), labels(plain), strict=True)
    needed = {block.numbering for block, real, counted in found if real != counted}
    return [b if b.numbering in needed else bare for b, bare in zip(blocks, plain, strict=True)]


def numbers(blocks: Sequence[Block]) -> list[int | None]:
    """What each block counts as, even in a list that is lettered."""
    counted = [replace(b, numbering=_decimal(b.numbering)) if b.numbering else b for b in blocks]
    return [int(label.rstrip(".")) if label else None for label in labels(counted)]


def _decimal(numbering: Numbering) -> Numbering:
    levels = (replace(level, format=level.format and "1") for level in numbering.levels)
    return replace(numbering, levels=tuple(levels))
