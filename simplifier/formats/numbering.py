"""The number or label that each item, and each numbered heading, has as the document stands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.formats.blocks import Block, Level, Numbering

DECIMAL = tuple(Level("1", f"%{depth}.") for depth in range(1, 10))
"""The levels of a list that the file does not define."""

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_LARGEST_IN_LETTERS = 3999


@dataclass(slots=True)
class _Siblings:
    """Numbered items at one depth, with only deeper blocks between them.

    ``numbering`` starts as the first that one of them has from the file.
    """

    name: str
    parent: "_Siblings | None"
    numbering: Numbering | None = None


def labels(blocks: Sequence[Block]) -> list[str]:
    """One for each block, such as "3.", "(a)" or "2.1". It is empty if there is no number."""
    counts: dict[str, list[int]] = {}
    started: set[tuple[str, str, int]] = set()
    found = []
    for block, numbering in zip(blocks, numberings(blocks), strict=True):
        if numbering is None:
            found.append("")
            continue
        depth = depth_in(numbering, block)
        levels = numbering.levels[:depth]
        numbers = counts.setdefault(numbering.name, [])
        del numbers[depth:]
        if levels[-1].restart and (numbering.name, numbering.instance, depth) not in started:
            started.add((numbering.name, numbering.instance, depth))
            del numbers[depth - 1 :]
        if len(numbers) == depth:
            numbers[-1] += 1
        numbers += [level.start for level in levels[len(numbers) :]]
        found.append(_label(levels, numbers) if levels[-1].format else "")
    return found


def numberings(blocks: Sequence[Block]) -> list[Numbering | None]:
    """The list in which each block counts.

    An item that was numbered here joins its siblings' list, or else its parent's, or else starts
    one. A heading that was made here is numbered like the file's first of that rank.
    """
    ranks = {n.rank: n for block in reversed(blocks) if (n := block.numbering) and n.depth}
    found: list[Numbering | None] = []
    for block, siblings in zip(blocks, _siblings(blocks), strict=True):
        own = block.numbering
        if siblings:
            offered = (own, siblings.numbering, siblings.parent and siblings.parent.numbering)
            fitting = (n for n in offered if n and _fits(n, block))
            siblings.numbering = next(fitting, Numbering(siblings.name, DECIMAL))
            found.append(siblings.numbering)
        elif block.kind == "heading":
            own = own if own and own.rank == block.level else ranks.get(block.level)
            found.append(own if own and own.depth else None)
        else:
            found.append(own if block.kind == "item" and own and _fits(own, block) else None)
    return found


def depth_in(numbering: Numbering, block: Block) -> int:
    return numbering.depth if block.kind == "heading" else block.level


def _fits(numbering: Numbering, item: Block) -> bool:
    if not numbering.depth < item.level <= len(numbering.levels):
        return False
    return bool(numbering.levels[item.level - 1].format) == item.ordered


def _siblings(blocks: Sequence[Block]) -> list[_Siblings | None]:
    found: list[_Siblings | None] = []
    opened: dict[int, _Siblings] = {}
    place = None
    for index, block in enumerate(blocks):
        previous, place = place, (block.part, block.note, block.cells)
        numbered = block.kind == "item" and block.ordered and block.level <= len(DECIMAL)
        deepest = block.level - (block.kind == "item" and not numbered)
        if block.kind == "heading" or place != previous:
            deepest = 0
        opened = {depth: siblings for depth, siblings in opened.items() if depth <= deepest}
        if numbered:
            new = _Siblings(f"new {block.id or index}", opened.get(block.level - 1))
            siblings = opened.setdefault(block.level, new)
            if not siblings.numbering and block.numbering and _fits(block.numbering, block):
                siblings.numbering = block.numbering
        found.append(opened[block.level] if numbered else None)
    return found


def _label(levels: Sequence[Level], numbers: Sequence[int]) -> str:
    written = [_written(n, level.format) for n, level in zip(numbers, levels, strict=True)]
    shown = {f"%{depth}": number for depth, number in enumerate(written, 1)}
    return re.sub("%[1-9]", lambda match: shown.get(match[0], ""), levels[-1].pattern)


def _written(number: int, format: str) -> str:
    if format == "01":
        return f"{number:02}"
    if format == "1st":
        endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
        return f"{number}{endings.get(number % 10, 'th')}"
    if format not in ("a", "A", "i", "I") or not 0 < number <= _LARGEST_IN_LETTERS:
        return str(number) if format else ""
    if format in ("a", "A"):  # After z, Word counts aa, bb, cc.
        return chr(ord(format) + (number - 1) % 26) * ((number - 1) // 26 + 1)
    text = ""
    for letters, value in _ROMAN.items():
        times, number = divmod(number, value)
        text += letters * times
    return text if format == "i" else text.upper()
