"""A document's blocks beside their originals, paired through splits and joins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, takewhile
from typing import Any

from editor.history.differences import Segment, segments
from editor.models import Block, Document
from simplifier.formats.blocks import PARAGRAPH, Mark, merge_marks
from simplifier.formats.blocks import Block as Content

FIELDS = ("document", "key", "text", "shape", "original", "revision", "removed", "position")


@dataclass
class Row:
    """A block as it stands, and the original text that it came of.

    That text is in the ``originals``, and has the ``marks``. ``original`` is the first of them that
    has words left. ``split`` says that the break before the block is new.
    """

    content: Content
    originals: list[Content]
    split: bool = False
    segments: list[Segment] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    @property
    def original(self) -> Content:
        lost = takewhile(lambda segment: segment[0] != segment[1], self.segments)
        breaks = [before.count(PARAGRAPH) for before, _ in lost]
        return self.originals[sum(breaks) if len(breaks) < len(self.segments) else 0]

    @property
    def changed(self) -> bool:
        reworded = any(before != after for before, after in self.segments)
        restyled = self.content.shape != self.original.shape
        return self.split or reworded or restyled or merge_marks(self.marks) != self.content.marks

    def to_json(self) -> dict[str, Any]:
        was = replace(self.original, marks=merge_marks(self.marks)).to_json()
        now = self.content.to_json()
        names = ("kind", "level", "ordered", "marks")
        return {
            "block": self.content.id,
            **{name: now[name] for name in names},
            "original": {name: was[name] for name in names},
            "shapes": [dict(zip(names, block.shape, strict=False)) for block in self.originals],
            "split": self.split,
            "segments": [{"before": before, "after": after} for before, after in self.segments],
        }


def compare(document: Document, only_changed: bool) -> list[Row]:
    """One row for each block, in reading order. Those that were joined away are in another's."""
    blocks = document.blocks.only(*FIELDS).order_by("id")
    touched = list(blocks.filter(revision__gt=0) if only_changed else blocks)
    rows = chain.from_iterable(_rows(old, new) for old, new in passages(touched))
    return [row for row in rows if row.changed or not only_changed]


def passages(blocks: Sequence[Block]) -> list[tuple[list[Content], list[Content]]]:
    """Cut the upload and the present text at the start of each block that both have.

    ``blocks`` are in the order of their ids, which is that of the upload.
    """
    uploaded = [content for block in blocks if (content := block.original_content)]
    ranks = {content.id: rank for rank, content in enumerate(uploaded)}
    starts: list[int] = []
    present: list[list[Content]] = []
    for block in sorted((b for b in blocks if not b.removed), key=lambda b: b.position):
        if not starts or ranks.get(block.key, 0) > starts[-1]:
            starts.append(ranks.get(block.key, 0))
            present.append([])
        present[-1].append(block.content)
    ends = [*starts[1:], len(uploaded)]
    return [(uploaded[a:b], new) for a, b, new in zip(starts, ends, present, strict=False)]


def _rows(old: Sequence[Content], new: Sequence[Content]) -> Iterator[Row]:
    before, after = (PARAGRAPH.join(block.text for block in side) for side in (old, new))
    pieces = [(before, after)] if before == after else segments(before, after)
    originals, blocks = iter(old), iter(new)
    original, offset, length = next(originals), 0, 0
    row = Row(next(blocks), [original])
    for was, now in _cut_at_breaks(pieces):
        if now == PARAGRAPH:
            yield row
            if was:
                original, offset = next(originals), 0
            row, length = Row(next(blocks), [original], split=not was), 0
            continue
        row.segments.append((was, now))
        for index, part in enumerate(was.split(PARAGRAPH)):
            if index:
                original, offset, length = next(originals), 0, length + 1
                row.originals.append(original)
            _add_marks(row.marks, original, offset, offset + len(part), length)
            offset, length = offset + len(part), length + len(part)
    yield row


def _cut_at_breaks(pieces: Sequence[Segment]) -> Iterator[Segment]:
    """Give each break of the present text a segment of its own."""
    for was, now in pieces:
        for index, part in enumerate(now.split(PARAGRAPH)):
            if index:
                yield PARAGRAPH if was == now else "", PARAGRAPH
            piece = (part if was == now else "" if index else was), part
            if any(piece):
                yield piece


def _add_marks(marks: list[Mark], original: Content, start: int, end: int, at: int) -> None:
    """Add the marks of a stretch of an original, which stands at ``at`` in the row."""
    for mark in original.marks:
        first, last = max(mark.start, start), min(mark.end, end)
        if first < last:
            marks.append(replace(mark, start=first - start + at, end=last - start + at))
