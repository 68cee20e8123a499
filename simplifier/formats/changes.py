"""What a writer is asked to do: the least that turns the original prose into the edited prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate, groupby

from simplifier.formats.blocks import PARAGRAPH, Block, Style

_TOKEN = re.compile(r"\w+|\W")
_MAX_COMPARISONS = 250_000
_SHORTEST_MATCH = 4
"""In tokens. Keeping fewer between two changes would chop one rewording into pieces."""

_Gap = tuple[int, int, int, int]
"""The start and end of a stretch of old prose, and of what stands for it in the new."""


@dataclass(frozen=True, slots=True)
class Insertion:
    """New text in one style, or ``PARAGRAPH`` alone for a split."""

    text: str
    style: Style


@dataclass(frozen=True, slots=True)
class Change:
    start: int
    end: int
    insertions: tuple[Insertion, ...]


@dataclass(frozen=True, slots=True)
class Patch:
    """Changes to neighbouring paragraphs, whose prose is taken with ``PARAGRAPH`` between them.

    So a join is the deletion of that character. ``blocks`` are the paragraphs that result, with the
    shapes and marks that they should have. If only those differ, there are no ``changes``.
    """

    paragraphs: range
    changes: tuple[Change, ...]
    blocks: tuple[Block, ...]

    @property
    def result(self) -> str:
        return PARAGRAPH.join(block.text for block in self.blocks)


def find_changes(
    old: str, new: str, origins: Sequence[int | None], styles: Sequence[Style]
) -> tuple[Change, ...]:
    """``origins`` has, for each character of ``new``, its offset in ``old`` unless it was typed."""
    return tuple(
        Change(start, end, tuple(_insertions(new[left:right], styles[left:right])))
        for gap in _gaps(origins, len(old))
        for piece in _by_paragraph(old, new, gap)
        for start, end, left, right in _narrow(old, new, piece)
        if start < end or left < right
    )


def _gaps(origins: Sequence[int | None], length: int) -> Iterator[_Gap]:
    start = left = 0
    for right, end in enumerate((*origins, length)):
        if end is not None:
            if start < end or left < right:
                yield start, end, left, right
            start, left = end + 1, right + 1


def _by_paragraph(old: str, new: str, gap: _Gap) -> Iterator[_Gap]:
    """Keep the paragraph ends that were taken out and put back."""
    start, end, left, right = gap
    before, after = old[start:end].split(PARAGRAPH), new[left:right].split(PARAGRAPH)
    if len(before) != len(after):
        yield gap
        return
    for was, now in zip(before, after, strict=True):
        yield start, start + len(was), left, left + len(now)
        start, left = start + len(was) + 1, left + len(now) + 1


def _narrow(old: str, new: str, gap: _Gap) -> Iterator[_Gap]:
    """Keep the whole words that were typed again as they were, by an undo for instance."""
    start, end, left, right = gap
    before, after = _TOKEN.findall(old[start:end]), _TOKEN.findall(new[left:right])
    old_at = list(accumulate(map(len, before), initial=start))
    new_at = list(accumulate(map(len, after), initial=left))
    head = _shared(before, after)
    tail = _shared(before[head:][::-1], after[head:][::-1])
    before, after = before[head : len(before) - tail], after[head : len(after) - tail]
    matches = []
    if _SHORTEST_MATCH**2 <= len(before) * len(after) <= _MAX_COMPARISONS:
        found = SequenceMatcher(str.isspace, before, after, autojunk=False).get_matching_blocks()
        matches = [tuple(match) for match in found if match.size >= _SHORTEST_MATCH]
    i = j = 0
    for a, b, size in (*matches, (len(before), len(after), 0)):
        yield old_at[head + i], old_at[head + a], new_at[head + j], new_at[head + b]
        i, j = a + size, b + size


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))


def _insertions(text: str, styles: Sequence[Style]) -> Iterator[Insertion]:
    position = 0
    for style, run in groupby(styles):
        length = len(list(run))
        for piece in re.split(f"({PARAGRAPH})", text[position : position + length]):
            if piece:
                yield Insertion(piece, style)
        position += length
