"""The block model: what every kind of file is read into.

A block holds visible prose, never markup. Offsets index that prose.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

OBJECT = "\ufffc"
"""Stands in the prose for one protected object."""

PARAGRAPH = "\u2029"
"""Stands between paragraphs when their prose is taken together. No block holds one."""

Kind = Literal["paragraph", "heading", "item", "quote", "code"]
Part = Literal["body", "textbox", "header", "footer", "footnote", "endnote"]
MarkKind = Literal[
    "strong", "emphasis", "underline", "strike", "superscript", "subscript", "link", "quotation"
]
ObjectKind = Literal["code", "image", "field", "note", "math", "link", "break", "textbox", "other"]
Style = frozenset[tuple[MarkKind, str]]
"""The kind and ``href`` of every mark on one character."""

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")
_READ_AS_SPACE = re.compile(f"[\xa0\u202f{OBJECT}]")
_NOT_A_CHARACTER = re.compile("[\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Replace, one for one, the characters that files cannot hold. Tabs and line feeds stay."""
    return _NOT_A_CHARACTER.sub("\ufffd", _UNPRINTABLE.sub(" ", text))


def as_prose(text: str) -> str:
    """The same, for text from a file. No-break spaces and a stray ``OBJECT`` read as spaces."""
    return _READ_AS_SPACE.sub(" ", printable(text))


@dataclass(frozen=True, order=True, slots=True)
class Mark:
    """Emphasis or a link over a stretch of prose. ``href`` is as the file has it, unchecked."""

    start: int
    end: int
    kind: MarkKind
    href: str = ""


@dataclass(frozen=True, slots=True)
class Protected:
    """Something that an editor can see and write around, but not change."""

    kind: ObjectKind
    label: str

    @property
    def as_text(self) -> str:
        """What stands for it where only text can."""
        return self.label if self.kind in ("code", "field", "link", "math") else f"[{self.label}]"


@dataclass(frozen=True, slots=True)
class Cell:
    """A place in a table. ``table`` is unique in the document; rows and columns count from 0."""

    table: int
    row: int
    column: int
    rows: int = 1
    columns: int = 1
    header: bool = False


@dataclass(frozen=True, slots=True)
class Level:
    """How a list numbers its items at one depth.

    ``format`` shows how the number one is written: "1", "01", "1st", "a", "A", "i" or "I". It is
    empty for a bullet. In ``pattern``, "%2" stands for the number at depth 2. With ``restart``,
    the first item of the numbering's ``instance`` at this depth goes back to ``start``.
    """

    format: str = ""
    pattern: str = ""
    start: int = 1
    restart: bool = False


@dataclass(frozen=True, slots=True)
class Numbering:
    """A file's own list. Blocks with one ``name`` count on, whatever stands between them.

    A numbered heading has the ``rank`` that it was read with, and its ``depth`` in the list.
    """

    name: str
    levels: tuple[Level, ...]
    instance: str = ""
    rank: int = 0
    depth: int = 0


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading, list item, quotation or piece of code.

    ``objects`` has one entry for each ``OBJECT`` in the text. ``level`` is a heading's rank or an
    item's depth, from 1. ``cells`` are the table cells around the block, outermost first.
    ``note`` tells one header, footer, note or text box from the next. ``joinable`` says that
    it can be joined to the block before it, whatever ``shape`` either has or is given.
    A block that is not ``splittable`` cannot be restyled either. ``numbering`` stays through a
    restyle, so that going back finds the list again: ``numbering.labels`` says when it counts.
    ``quoted`` says that the file had it in a quotation, whatever its kind is now.
    """

    id: str
    text: str
    kind: Kind = "paragraph"
    level: int = 0
    ordered: bool = False
    part: Part = "body"
    note: str = ""
    cells: tuple[Cell, ...] = ()
    marks: tuple[Mark, ...] = ()
    objects: tuple[Protected, ...] = ()
    editable: bool = True
    splittable: bool = True
    joinable: bool = False
    numbering: Numbering | None = None
    quoted: bool = False

    @property
    def shape(self) -> tuple[Kind, int, bool]:
        return self.kind, self.level, self.ordered

    def to_json(self) -> dict[str, Any]:
        return {field.name: _to_json(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Block":
        """The inverse of ``to_json``. Fields that have a default may be left out."""
        nested: dict[str, Any] = {
            "cells": tuple(Cell(**cell) for cell in data.get("cells", ())),
            "marks": tuple(Mark(**mark) for mark in data.get("marks", ())),
            "objects": tuple(Protected(**item) for item in data.get("objects", ())),
        }
        if numbering := data.get("numbering"):
            levels = tuple(Level(**level) for level in numbering["levels"])
            nested["numbering"] = Numbering(**numbering | {"levels": levels})
        return cls(**data | nested)


def _to_json(value: Any) -> Any:
    if isinstance(value, tuple):
        return [{name: getattr(item, name) for name in item.__slots__} for item in value]
    if isinstance(value, Numbering):
        return {name: _to_json(getattr(value, name)) for name in value.__slots__}
    return value


def styles_of(block: Block) -> list[Style]:
    """The style of each character of a block."""
    styles: list[Style] = [frozenset()] * len(block.text)
    for mark in block.marks:
        covered = styles[mark.start : mark.end]
        marked = {style: style | {(mark.kind, mark.href)} for style in set(covered)}
        styles[mark.start : mark.end] = [marked[style] for style in covered]
    return styles


def marks_of(pieces: Iterable[tuple[str, Style]]) -> tuple[Mark, ...]:
    """The marks of the prose that these styled pieces make up."""
    marks, position = [], 0
    for text, style in pieces:
        marks += [Mark(position, position + len(text), kind, href) for kind, href in style]
        position += len(text)
    return merge_marks(marks)


def merge_marks(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Sort marks, drop the empty ones, and make one of equal marks that touch."""
    merged: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.kind, mark.href, mark.start)):
        last = merged[-1] if merged else None
        if last and (last.kind, last.href) == (mark.kind, mark.href) and mark.start <= last.end:
            merged[-1] = replace(last, end=max(last.end, mark.end))
        elif mark.start < mark.end:
            merged.append(mark)
    return tuple(sorted(merged))
