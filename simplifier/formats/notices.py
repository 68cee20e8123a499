"""Tell the user what, among a file's blocks, is not analysed."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from textwrap import wrap

from simplifier.formats.blocks import OBJECT, Block
from simplifier.text.language import is_foreign

_PARAGRAPHS_NAMED = 3
_NOT_PROSE = {
    "code": ("piece of code", "pieces of code"),
    "image": ("image", "images"),
    "field": ("field", "fields"),
    "math": ("equation", "equations"),
    "other": ("embedded object", "embedded objects"),
}


def object_notices(blocks: Sequence[Block]) -> list[str]:
    counts = Counter(str(item.kind) for block in blocks for item in block.objects)
    found = [
        f"{counts[kind]:,} {names[counts[kind] > 1]}"
        for kind, names in _NOT_PROSE.items()
        if counts[kind]
    ]
    return [f"Kept, but not analysed: {', '.join(found)}."] if found else []


def language_notices(blocks: Sequence[Block]) -> list[str]:
    foreign = [block.text for block in blocks if is_foreign(block.text)]
    starts = (wrap(text.replace(OBJECT, " ")[:200], 30) for text in foreign)
    named = ", ".join(f"“{start[0].rstrip('.,')}…”" for start in islice(starts, _PARAGRAPHS_NAMED))
    if len(foreign) > _PARAGRAPHS_NAMED:
        named += f" and {len(foreign) - _PARAGRAPHS_NAMED:,} more"
    return [f"Paragraphs in another language were not analysed: {named}."] if foreign else []
