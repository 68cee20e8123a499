"""Find, in a file that is read again, the blocks that were stored when it was uploaded.

Operations name those blocks. A later reader, or a later version of a library, may give others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from simplifier.formats.blocks import Block
from simplifier.formats.markup.recovery import recover
from simplifier.formats.markup.tokens import MarkupSource, Paragraph
from simplifier.formats.source import Placed, place_blocks


def with_stored_ids(placed: Sequence[Placed], stored: Sequence[Block]) -> list[Placed]:
    """For Word. A stored block that is not found is an error only if an operation names it."""
    ids: dict[str, str] = {}
    for same, old, new in _compare(stored, placed):
        pairs = zip(stored[old], placed[new], strict=False)
        ids |= {place.block.id: block.id for block, place in pairs if same or not block.editable}
    return [
        replace(place, block=replace(place.block, id=ids.get(place.block.id, f"new:{index}")))
        for index, place in enumerate(placed)
    ]


def as_stored(source: MarkupSource, stored: Sequence[Block], newline: str) -> MarkupSource:
    """The same text file, with a paragraph for each stored one, and no others."""
    placed = place_blocks(source.paragraphs)
    twins: dict[int, int] = {}
    for same, old, new in _compare(stored, placed):
        if same:
            twins |= zip(range(new.start, new.stop), range(old.start, old.stop), strict=True)

    found: list[Paragraph] = []
    first = done = unmatched = 0
    for index, place in enumerate(placed):
        first = first if place.start else index
        stretches = [twins.get(at, -2) for at in range(first, index + 1)] if place.last else [-2]
        if min(stretches) < 0 or stretches[-1] - stretches[0] != index - first:
            continue
        between = range(unmatched, place.paragraph)
        found += recover(source, between, stored[done : stretches[0]], newline)
        paragraph = source.found[place.paragraph]
        joinable = paragraph.block.joinable or stored[stretches[0]].joinable
        found.append(replace(paragraph, block=replace(paragraph.block, joinable=joinable)))
        done, unmatched = stretches[-1] + 1, place.paragraph + 1
    found += recover(source, range(unmatched, len(source.found)), stored[done:], newline)
    return MarkupSource(source.text, found)


def _compare(
    stored: Sequence[Block], placed: Sequence[Placed]
) -> Iterator[tuple[bool, slice, slice]]:
    """Yield stretches of the two, and whether they are the same."""
    old, new = (
        [(block.text, block.part, block.editable, block.splittable) for block in blocks]
        for blocks in (stored, [place.block for place in placed])
    )
    if old == new:
        yield True, slice(0, len(old)), slice(0, len(new))
        return
    for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        yield kind == "equal", slice(a, b), slice(c, d)
