"""What the reader of each format gives, and how its paragraphs become the document's blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Protocol

from simplifier.formats.blocks import Block
from simplifier.formats.operations import slice_block

LONGEST_BLOCK = 10_000
"""A longer paragraph is shown as several blocks, so that an edit to it stays cheap."""

_CUTS = (re.compile(r"(?s).*[.!?]\S?\s(?=[^\sa-z])"), re.compile(r"(?s).*\s"))


class Source(Protocol):
    """A file that has been read. Its paragraphs have no ids yet."""

    @property
    def paragraphs(self) -> Sequence[Block]: ...

    @property
    def notices(self) -> Sequence[str]: ...

    @property
    def text(self) -> str:
        """The decoded file, or the prose of a file that is not text."""

    def offset(self, paragraph: int, offset: int) -> int:
        """Where in ``text`` a character of a paragraph's prose stands."""

    def locate(self, paragraph: int, offset: int) -> tuple[int, int]:
        """Its line and column, from 1, or the nearest thing that the format has."""


class ProseSource:
    """A file that is not text. Its ``text`` is its prose, with a blank line between paragraphs."""

    def __init__(self, paragraphs: Sequence[Block], notices: Sequence[str]) -> None:
        self.paragraphs = paragraphs
        self.notices = notices

    @cached_property
    def text(self) -> str:
        return "\n\n".join(paragraph.text for paragraph in self.paragraphs)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((len(p.text) + 2 for p in self.paragraphs), initial=0))

    def offset(self, paragraph: int, offset: int) -> int:
        return self._starts[paragraph] + offset

    def locate(self, paragraph: int, offset: int) -> tuple[int, int]:
        return paragraph + 1, offset + 1


@dataclass(frozen=True, slots=True)
class Placed:
    """A block, which starts at ``start`` in a paragraph and may be the ``last`` of it."""

    block: Block
    paragraph: int
    start: int
    last: bool


def place_blocks(paragraphs: Sequence[Block]) -> list[Placed]:
    placed: list[Placed] = []
    for index, paragraph in enumerate(paragraphs):
        length = len(paragraph.text)
        for start, end in _stretches(paragraph.text):
            block = paragraph if end - start == length else slice_block(paragraph, start, end)
            block = replace(block, id=f"b{len(placed)}", joinable=block.joinable and start == 0)
            placed.append(Placed(block, index, start, last=end == length))
    return placed


def _stretches(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    while len(text) - start > LONGEST_BLOCK:
        limit = start + LONGEST_BLOCK
        cuts = (cut.match(text, start + LONGEST_BLOCK // 4, limit) for cut in _CUTS)
        end = next((cut.end() for cut in cuts if cut), limit)
        yield start, end
        start = end
    yield start, len(text)


def alike(first: Block, second: Block) -> bool:
    """Whether splitting one block could have given these two, as a join must be undoable."""
    shape = ("kind", "level", "ordered", "part", "note", "cells", "quoted")
    return (
        first.splittable
        and second.splittable
        and all(getattr(first, name) == getattr(second, name) for name in shape)
    )
