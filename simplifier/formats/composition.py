"""Compose a document's whole history into the changes to make to the original file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from simplifier.errors import InputError
from simplifier.formats.blocks import PARAGRAPH, Block, Style, styles_of
from simplifier.formats.changes import Patch, find_changes
from simplifier.formats.operations import (
    Join,
    Operation,
    Rewrite,
    Split,
    checked_edits,
    edit_block,
    join_blocks,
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


def compose(
    paragraphs: Sequence[Block], placed: Sequence[Placed], operations: Iterable[Operation]
) -> list[Patch]:
    """Return a patch for each run of paragraphs that now reads differently."""
    starts = [0]
    for paragraph in paragraphs:
        starts.append(starts[-1] + len(paragraph.text) + len(PARAGRAPH))
    positions = [starts[place.paragraph] + place.start for place in placed]

    patches, first = [], 0
    group: list[_Draft] = []
    for draft in _replay([place.block for place in placed], positions, operations):
        group.append(draft)
        if draft.closes is None or not placed[draft.closes].last:
            continue
        covered = range(first, placed[draft.closes].paragraph + 1)
        old = PARAGRAPH.join(paragraphs[index].text for index in covered)
        new = "".join(d.block.text + (PARAGRAPH if d.closes is None else "") for d in group)
        if old != new:
            origins, styles = _characters(group, starts[first])
            patches.append(Patch(covered, find_changes(old, new, origins, styles), new))
        group, first = [], covered.stop
    return patches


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
    for operation in operations:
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
