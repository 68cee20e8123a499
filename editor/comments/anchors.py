"""Move the place that a comment is about along with its text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from editor.history.steps import MeasuredJoin, Step
from editor.models import Comment
from simplifier.formats.comments import Anchor
from simplifier.formats.operations import Rewrite, Split
from simplifier.text.edits import Edit

CONTEXT = 8
DISTINCTIVE = 16
"""A quote of this length is taken to be the same words wherever it is put in."""

_REST_OF_WORD = re.compile(r"(?<=\w)\w+")


@dataclass(eq=False)
class _Moving:
    block: str
    start: int
    last: str
    end: int


def carry_anchors(anchors: Sequence[Anchor], steps: Iterable[Step]) -> list[Anchor]:
    """An anchor takes in what replaces its text, but not what is typed at its edges."""
    moving = [_Moving(a.block, a.start, a.last, a.end) for a in anchors]
    by_block = defaultdict(set)
    for anchor in moving:
        by_block[anchor.block].add(anchor)
        by_block[anchor.last].add(anchor)
    for step in steps:
        for anchor in list(by_block[step.next if isinstance(step, MeasuredJoin) else step.block]):
            _move(anchor, step)
            by_block[anchor.block].add(anchor)
            by_block[anchor.last].add(anchor)
    return [Anchor(a.block, a.start, a.last, a.end) for a in moving]


def _move(anchor: _Moving, step: Step) -> None:
    if isinstance(step, Rewrite):
        for edit in reversed(step.edits):
            if anchor.block == step.block and edit.start <= anchor.start:
                inside = anchor.start < edit.end
                anchor.start = edit.start if inside else anchor.start + edit.growth
            if anchor.last == step.block:
                anchor.end = _end_after(anchor.end, edit)
            if anchor.block == anchor.last:
                anchor.start = min(anchor.start, anchor.end)
    elif isinstance(step, Split):
        ends_later = anchor.last != step.block or step.at < anchor.end
        if anchor.block == step.block and step.at <= anchor.start and ends_later:
            anchor.block, anchor.start = step.new, anchor.start - step.at
        if anchor.last == step.block and ends_later:
            anchor.last, anchor.end = step.new, anchor.end - step.at
    elif isinstance(step, MeasuredJoin):
        if anchor.block == step.next:
            anchor.block, anchor.start = step.block, anchor.start + step.at
        if anchor.last == step.next:
            anchor.last, anchor.end = step.block, anchor.end + step.at


def _end_after(end: int, edit: Edit) -> int:
    return end if end <= edit.start else max(end, edit.end) + edit.growth


def attach(comment: Comment, anchor: Anchor, texts: Mapping[str, str]) -> None:
    """Put a comment on an anchor, and remember the words there. ``texts`` are by block."""
    comment.anchor, text = anchor, texts.get(anchor.block, "")
    end = anchor.end if anchor.block == anchor.last else len(text)
    if quote := text[anchor.start : end]:
        comment.quote = quote
        comment.left = text[max(0, anchor.start - CONTEXT) : anchor.start]
        comment.right = text[end : end + CONTEXT]


def reattach(
    comment: Comment, anchor: Anchor, texts: Mapping[str, str], written: Sequence[str]
) -> None:
    """Put a comment on its carried anchor, or back on its words if they went and came back.

    ``texts`` has the blocks that changed, and ``written`` what was put into them.
    """
    text = texts.get(anchor.block, "")
    if (anchor.block, anchor.start) == (anchor.last, anchor.end):
        if any(comment.quote in new for new in written):
            anchor = _find_again(comment, anchor, texts) or anchor
    elif anchor.block == anchor.last and not comment.right[:1].isalnum():
        rest = _REST_OF_WORD.match(text, anchor.end)  # A word that was still being typed.
        anchor = replace(anchor, end=rest.end() if rest else anchor.end)
    attach(comment, anchor, texts)


def _find_again(comment: Comment, was: Anchor, texts: Mapping[str, str]) -> Anchor | None:
    """Undo puts the words back where they were, and pasting brings their surroundings along."""
    for key in sorted(texts, key=lambda key: key != was.block):
        text = texts[key]
        for match in re.finditer(re.escape(comment.quote), text):
            start, end = match.span()
            if (
                (key == was.block and start <= was.start <= end)
                or len(comment.quote) >= DISTINCTIVE
                or (comment.left and text.endswith(comment.left, 0, start))
                or (comment.right and text.startswith(comment.right, end))
            ):
                return Anchor(key, start, key, end) if start < end else None
    return None
