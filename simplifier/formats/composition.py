"""Compose a document's whole history into the changes to make to the original file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from simplifier.errors import InputError
from simplifier.formats.blocks import PARAGRAPH, Block, Style, styles_of
from simplifier.formats.changes import Patch, find_changes
from simplifier.formats.marking import check_link, mark_block
from simplifier.formats.operations import (
    Join,
    Operation,
    Restyle,
    Rewrite,
    SetMark,
    Split,
    checked_edits,
    edit_block,
    join_blocks,
    restyle_block,
    split_block,
)
from simplifier.formats.source import Placed

TYPED = -1


@dataclass(slots=True)
class _Draft:
    """A block as edited so far.

    ``origins`` gives each character's place in the original prose, or ``TYPED``. ``closes`` is the
    index of the original block that ended where this one does; ``None`` if a split made this end.
    """

    block: Block
    origins: Sequence[int]
    closes: int | None
    following: "_Draft | None" = None


def apply_operations(blocks: Sequence[Block], operations: Iterable[Operation]) -> list[Block]:
    return [draft.block for draft in _replay(blocks, [0] * len(blocks), operations)]


class Composition:
    """A document after its operations, in the file's own paragraphs.

    ``paragraphs`` has all of them as they now stand. ``patches`` has one entry for each run of
    the original ones whose text, shape or marks are now different.
    """

    def __init__(
        self, original: Sequence[Block], placed: Sequence[Placed], operations: Iterable[Operation]
    ) -> None:
        self.original, self._placed = original, placed
        self.paragraphs: list[Block] = []
        self.patches: list[Patch] = []
        self._places: dict[str, tuple[int, int]] = {}
        starts = list(accumulate((len(p.text) + len(PARAGRAPH) for p in original), initial=0))
        positions = [starts[place.paragraph] + place.start for place in placed]

        first = 0
        group: list[_Draft] = []
        for draft in _replay([place.block for place in placed], positions, operations):
            group.append(draft)
            if draft.closes is not None and placed[draft.closes].last:
                covered = range(first, placed[draft.closes].paragraph + 1)
                self._add(group, covered, starts[first])
                group, first = [], covered.stop

    @property
    def unedited(self) -> list[Block]:
        """The original paragraphs, each with the id of its first block."""
        firsts = (place for place in self._placed if not place.start)
        return [replace(self.original[place.paragraph], id=place.block.id) for place in firsts]

    def place(self, block: str, offset: int) -> tuple[int, int]:
        """The index in ``paragraphs``, and the offset there, of a place in an edited block."""
        if block not in self._places:
            raise InputError(f'The document has no block "{block}".')
        index, start = self._places[block]
        return index, max(0, min(start + offset, len(self.paragraphs[index].text)))

    def _add(self, group: Sequence[_Draft], covered: range, start: int) -> None:
        first, continues = len(self.paragraphs), False
        for draft in group:
            block, offset = draft.block, 0
            if continues:  # A later stretch of a very long paragraph.
                head = self.paragraphs.pop()
                stretch = replace(head, text=block.text, marks=block.marks, objects=block.objects)
                block, offset = join_blocks(head, replace(stretch, joinable=True)), len(head.text)
            self._places[draft.block.id] = len(self.paragraphs), offset
            self.paragraphs.append(block)
            continues = draft.closes is not None
        before, after = self.original[covered.start : covered.stop], self.paragraphs[first:]
        if list(map(_look, before)) != list(map(_look, after)):
            old, new = (PARAGRAPH.join(p.text for p in blocks) for blocks in (before, after))
            changes = find_changes(old, new, *_characters(group, start)) if old != new else ()
            self.patches.append(Patch(covered, changes, tuple(after)))


def _look(block: Block) -> tuple[object, ...]:
    return block.text, block.shape, block.marks


def _characters(group: Sequence[_Draft], start: int) -> tuple[list[int | None], list[Style]]:
    origins: list[int | None] = []
    styles: list[Style] = []
    for draft in group:
        origins += [None if origin == TYPED else origin - start for origin in draft.origins]
        styles += styles_of(draft.block)
        if draft.closes is None:
            origins.append(None)
            styles.append(styles[-1] if styles else frozenset())
    return origins, styles


def _replay(
    blocks: Sequence[Block], positions: Sequence[int], operations: Iterable[Operation]
) -> Iterator[_Draft]:
    drafts: dict[str, _Draft] = {}
    head = None
    for index in reversed(range(len(blocks))):
        block, start = blocks[index], positions[index]
        head = drafts[block.id] = _Draft(block, range(start, start + len(block.text)), index, head)
    addresses = {mark.href for block in blocks for mark in block.marks}
    for operation in operations:
        if isinstance(operation, SetMark):
            check_link(operation, addresses.__contains__)
        if operation.block not in drafts:
            raise InputError(f'The document has no block "{operation.block}".')
        _apply(operation, drafts)
    while head:
        yield head
        head = head.following


def _apply(operation: Operation, drafts: dict[str, _Draft]) -> None:
    draft = drafts[operation.block]
    match operation:
        case Rewrite(edits=edits):
            origins = draft.origins if isinstance(draft.origins, list) else list(draft.origins)
            for edit in reversed(checked_edits(draft.block, edits)):
                origins[edit.start : edit.end] = [TYPED] * len(edit.text)
            draft.block, draft.origins = edit_block(draft.block, edits), origins
        case Restyle():
            draft.block = restyle_block(draft.block, operation)
        case SetMark():
            draft.block = mark_block(draft.block, operation)
        case Split(at=at, new=new):
            if new in drafts:
                raise InputError(f'The document already has a block "{new}".')
            draft.block, tail = split_block(draft.block, at, new)
            drafts[new] = _Draft(tail, draft.origins[at:], draft.closes, draft.following)
            draft.origins, draft.closes, draft.following = draft.origins[:at], None, drafts[new]
        case Join(next=following):
            second = draft.following
            if second is None or second.block.id != following:
                raise InputError("Only a block and the one right after it can be joined.")
            draft.block = join_blocks(draft.block, second.block)
            draft.origins = [*draft.origins, *second.origins]
            draft.closes, draft.following = second.closes, second.following
            del drafts[following]
