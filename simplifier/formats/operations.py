"""The ways to change a document, and what each does to a block's prose and marks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, Block, Kind, Mark, MarkKind, merge_marks, printable
from simplifier.text.edits import Edit, apply_edits, check_batch

_BLOCK_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_LEVELS: dict[Kind, range] = {
    "paragraph": range(10),
    "quote": range(10),
    "heading": range(1, 7),
    "item": range(1, 10),
}


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A batch of edits to one block."""

    block: str
    edits: tuple[Edit, ...]

    def to_json(self) -> dict[str, Any]:
        edits = [{"start": e.start, "end": e.end, "text": e.text} for e in self.edits]
        return {"op": "edit", "block": self.block, "edits": edits}


@dataclass(frozen=True, slots=True)
class Split:
    """The text from ``at`` onwards becomes the block ``new``, an id that is not in use."""

    block: str
    at: int
    new: str

    def to_json(self) -> dict[str, Any]:
        return {"op": "split", "block": self.block, "at": self.at, "new": self.new}


@dataclass(frozen=True, slots=True)
class Join:
    """The block ``next`` is appended, with nothing between, to ``block``, which it follows."""

    block: str
    next: str

    def to_json(self) -> dict[str, Any]:
        return {"op": "join", "block": self.block, "next": self.next}


@dataclass(frozen=True, slots=True)
class Restyle:
    """Make a block a paragraph, heading, item or quotation. It needs no offsets."""

    block: str
    kind: Kind
    level: int = 0
    ordered: bool = False

    def to_json(self) -> dict[str, Any]:
        shape = {"kind": self.kind, "level": self.level, "ordered": self.ordered}
        return {"op": "restyle", "block": self.block, **shape}


@dataclass(frozen=True, slots=True)
class SetMark:
    """Put a mark on a stretch of a block, or take it off. ``href`` is for a link that is put on."""

    block: str
    start: int
    end: int
    kind: MarkKind
    on: bool
    href: str = ""

    def to_json(self) -> dict[str, Any]:
        mark = {"start": self.start, "end": self.end, "kind": self.kind, "on": self.on}
        link = {"href": self.href} if self.href else {}
        return {"op": "mark", "block": self.block, **mark, **link}


Operation = Rewrite | Split | Join | Restyle | SetMark


def operation_from_json(data: Any) -> Operation:
    match data:
        case {"op": "edit", "block": str(block), "edits": list(edits)}:
            return Rewrite(block, tuple(map(_edit_from_json, edits)))
        case {"op": "split", "block": str(block), "at": int(at), "new": str(new)}:
            return Split(block, at, new)
        case {"op": "join", "block": str(block), "next": str(following)}:
            return Join(block, following)
        case {"op": "restyle", "block": str(block), "kind": str()}:
            return _restyle_from_json(block, data)
        case {"op": "mark", "block": str(block), "start": int(), "end": int(), "on": bool()}:
            return _mark_from_json(block, data)
    raise InputError(
        "An operation must be an edit (block, edits), a split (block, at, new), a join (block, "
        "next), a restyle (block, kind) or a mark (block, start, end, kind, on)."
    )


def _restyle_from_json(block: str, data: dict[str, Any]) -> Restyle:
    levels = _levels(data["kind"])
    level, ordered = data.get("level", levels.start), data.get("ordered", False)
    if type(level) is not int or not isinstance(ordered, bool):
        raise InputError("A restyle's level is a whole number, and `ordered` is true or false.")
    return Restyle(block, data["kind"], level, ordered)


def _mark_from_json(block: str, data: dict[str, Any]) -> SetMark:
    kind, href = data.get("kind", ""), data.get("href", "")
    if kind not in get_args(MarkKind):
        raise InputError(f"A mark's kind is one of: {', '.join(get_args(MarkKind))}.")
    if not isinstance(href, str) or href != printable(href):
        raise InputError("A link's `href` is its address, as text.")
    href = href if kind == "link" and data["on"] else ""
    return SetMark(block, data["start"], data["end"], kind, data["on"], href)


def _levels(kind: Kind) -> range:
    if kind not in _LEVELS:
        raise InputError("A block can be made a paragraph, a heading, an item or a quote.")
    return _LEVELS[kind]


def _edit_from_json(data: Any) -> Edit:
    match data:
        case {"start": int(start), "end": int(end), "text": str(text)}:
            return Edit(start, end, printable(text))
    raise InputError("An edit needs a start, an end and a text.")


def checked_edits(block: Block, edits: Sequence[Edit]) -> list[Edit]:
    """Return the same batch as edits that hold no object and no unprintable character.

    An edit may reach across protected objects only if its text puts each one back.
    """
    if not block.editable:
        raise InputError("This part of the document cannot be edited.")
    check_batch(edits, len(block.text))
    checked = []
    for edit in edits:
        before = block.text[edit.start : edit.end].split(OBJECT)
        after = printable(edit.text).split(OBJECT)
        if len(before) != len(after):
            raise InputError("Images, code, fields and note references cannot be added or deleted.")
        start = edit.start
        for old, new in zip(before, after, strict=True):
            if old != new:
                checked.append(Edit(start, start + len(old), new))
            start += len(old) + 1
    return checked


def edit_block(block: Block, edits: Sequence[Edit]) -> Block:
    """Apply a batch.

    A replacement takes the marks of the first character that it replaces. An insertion takes
    those of the character before it, or of the first one, but never lengthens a link or quotation.
    """
    edits = checked_edits(block, edits)
    marks = block.marks
    for edit in reversed(edits):
        marks = tuple(_move_mark(mark, edit) for mark in marks)
    return replace(block, text=apply_edits(block.text, edits), marks=merge_marks(marks))


def _move_mark(mark: Mark, edit: Edit) -> Mark:
    if edit.start < edit.end:
        inherited = mark.start <= edit.start < mark.end
    elif mark.kind in ("link", "quotation"):
        inherited = mark.start < edit.start < mark.end
    else:
        inherited = mark.start < max(edit.start, 1) <= mark.end
    if inherited:
        start, end = mark.start, max(mark.end, edit.end) + edit.growth
    elif mark.end <= edit.start:
        return mark
    else:
        start, end = max(mark.start, edit.end) + edit.growth, max(mark.end, edit.end) + edit.growth
    return Mark(start, end, mark.kind, mark.href)


def slice_block(block: Block, start: int, end: int) -> Block:
    """Return the block with only that stretch of its prose, marks and objects."""
    first = block.text.count(OBJECT, 0, start)
    text = block.text[start:end]
    marks = (
        Mark(max(mark.start, start) - start, min(mark.end, end) - start, mark.kind, mark.href)
        for mark in block.marks
        if mark.start < end and start < mark.end
    )
    objects = block.objects[first : first + text.count(OBJECT)]
    return replace(block, text=text, marks=merge_marks(marks), objects=objects)


def split_block(block: Block, at: int, new: str) -> tuple[Block, Block]:
    """Return the two halves. Both have the block's kind, and they can be joined again."""
    if not block.splittable:
        raise InputError("This part of the document cannot be split.")
    if not 0 <= at <= len(block.text):
        raise InputError(f"A text of {len(block.text)} characters cannot be split at {at}.")
    if not _BLOCK_ID.fullmatch(new):
        raise InputError("A block id is 1 to 40 letters, digits, hyphens or underscores.")
    tail = slice_block(block, at, len(block.text))
    return slice_block(block, 0, at), replace(tail, id=new, joinable=True)


def join_blocks(first: Block, second: Block) -> Block:
    """Join a block to the one before it. The caller checks that they are neighbours.

    The first's shape holds, so a split and then a restyle undo the join.
    """
    if not second.joinable:
        raise InputError("These two parts of the document cannot be joined.")
    shift = len(first.text)
    moved = (replace(m, start=m.start + shift, end=m.end + shift) for m in second.marks)
    return replace(
        first,
        text=first.text + second.text,
        marks=merge_marks((*first.marks, *moved)),
        objects=first.objects + second.objects,
        numbering=first.numbering or second.numbering,
    )


def restyle_block(block: Block, restyle: Restyle) -> Block:
    """``Restyle(block.id, *block.shape)`` undoes it."""
    if not block.editable or not block.splittable:
        raise InputError("The style of this part of the document cannot be changed.")
    if restyle.level not in (levels := _levels(restyle.kind)):
        raise InputError(f"The level of this {restyle.kind} must be {levels[0]} to {levels[-1]}.")
    ordered = restyle.ordered and restyle.kind == "item"
    return replace(block, kind=restyle.kind, level=restyle.level, ordered=ordered)
