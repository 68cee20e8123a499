"""The ways of writing lists and headings that a Markdown file prefers, and how its lines start."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from simplifier.formats.markup.containers import Container, around
from simplifier.formats.markup.tokens import Paragraph

_MARKER = re.compile(r"(?P<number>[0-9]*+)(?P<sign>[-+*.)])(?P<gap>[ \t]{1,4}+(?=\S))?")
_BLANKS = re.compile(r"[ \t]*+")
_LINE_END = re.compile(r"\r\n?|\n|\Z")
_LONGEST_LEAD = 2000


@dataclass(frozen=True, slots=True)
class Item:
    """A list item's marker. ``indent`` is its column, counted from after any ">"."""

    level: int
    indent: int
    number: str
    sign: str
    gap: int
    loose: bool = False

    @property
    def marker(self) -> str:
        return self.number + self.sign + " " * self.gap

    @property
    def content(self) -> int:
        """The column at which what belongs to the item stands."""
        return self.indent + len(self.marker)


class Lines:
    def __init__(self, text: str) -> None:
        self.text = text

    def start(self, offset: int) -> int:
        first = max(offset - _LONGEST_LEAD, 0)
        return (
            max(
                self.text.rfind("\n", first, offset),
                self.text.rfind("\r", first, offset),
                first - 1,
            )
            + 1
        )

    def end(self, offset: int) -> tuple[int, int]:
        """Where the line's text ends, and where the next line starts."""
        found = _LINE_END.search(self.text, offset)
        return found.span() if found else (offset, offset)

    def inside(self, start: int, quotes: int) -> int:
        """Where a line goes on after the marks of that many quotations."""
        marks = re.compile(rf"(?:[ \t0-9.)*+-]*+> ?){{0,{quotes}}}").match(self.text, start)
        return marks.end() if marks else start

    def blanks(self, offset: int) -> int:
        found = _BLANKS.match(self.text, offset)
        return found.end() if found else offset

    def width(self, start: int, end: int) -> int:
        return len(self.text[start:end].expandtabs(4))

    def column(self, offset: int) -> int:
        start = self.start(offset)
        return self.width(self.inside(start, self.text.count(">", start, offset)), offset)

    def item(self, container: Container) -> Item:
        found = _MARKER.match(self.text, container.start)
        number, sign, gap = found.groups() if found else ("", "-", " ")
        indent = self.column(container.start)
        width = self.column(found.end()) - indent - len(number + sign) if found and gap else 1
        return Item(container.shape.level, indent, number, sign, width, container.loose)


class Style:
    """``step`` is how far a list is indented within another. ``counts`` is false for 1. 1. 1."""

    def __init__(self, text: str, found: Sequence[Paragraph]) -> None:
        lines = Lines(text)
        items = {c: lines.item(c) for p in found for c in around(p) if c.name == "Item"}
        bullets = Counter((i.sign, i.gap) for i in items.values() if not i.number)
        numbers = Counter((i.sign, i.gap) for i in items.values() if i.number)
        self.bullet = max(bullets, key=bullets.__getitem__, default=("-", 1))
        self.delimiter = max(numbers, key=numbers.__getitem__, default=(".", 1))
        steps = Counter(
            item.indent - items[parent].indent
            for container, item in items.items()
            if container.parent and (parent := container.parent.parent) in items
        )
        self.step = max(steps, key=steps.__getitem__, default=0)
        repeats = Counter(
            items[a].number == items[b].number
            for a, b in pairwise(items)
            if a.parent is b.parent and items[a].number
        )
        self.counts = repeats[True] <= repeats[False]
        major = [p for p in found if p.block.kind == "heading" and p.block.level < 3 and around(p)]
        hashed = sum("#" in text[lines.start(p.start) : p.start] for p in major)
        self.underlines = 2 * hashed < len(major)
