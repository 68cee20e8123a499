"""The Markdown lists, quotations and tables around a paragraph, and how to write inside them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from simplifier.formats import limits
from simplifier.formats.blocks import Block
from simplifier.formats.markup.dialects import View
from simplifier.formats.markup.inline import Line
from simplifier.formats.markup.lists import numbering
from simplifier.formats.markup.tokens import Paragraph, Syntax
from simplifier.formats.source import alike
from simplifier.formats.tables import Table

_MARKER = r"(?:[-+*]|[0-9]{1,9}[.)])[ \t]++"
_TASK = r"(?:\[[ xX]\][ \t]++)?"
_LEAD = re.compile(rf"(?P<outer>.*?)(?:(?P<marker>{_MARKER})(?P<task>{_TASK}))?(?P<rank>#+[ \t]+)?")
_UNDERLINE = re.compile(r"[ \t]*+(?:\r\n?|\n)[ \t>]*+(?:=+|-+)")
_BETWEEN = {
    "item": re.compile(rf"[\s>]*+{_MARKER}{_TASK}"),
    "heading": re.compile(r"[\s>]*+#+[ \t]+"),
}
_BLANK = re.compile(r"[\s>]*+")
_ACTIVE = re.compile(r"[\\`*\[\]<~|]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|\{(?=[{%])")
_LONGEST_LEAD = 400


def escape(text: str) -> str:
    """Escape what would be markup wherever in a line it stood."""
    return _ACTIVE.sub(r"\\\g<0>", text)


def _escape_title(text: str) -> str:
    return escape(text).replace('"', "&quot;")


@dataclass(slots=True, eq=False)
class Container:
    """``shape`` is the block that text in it makes. It is ``used`` once it has made one.

    An item is ``loose`` if blank lines part it from its neighbours.
    """

    name: str
    shape: Block
    value: Any = None
    parent: "Container | None" = None
    start: int = 0
    end: int = 0
    used: bool = False
    loose: bool = False

    @property
    def lineage(self) -> list["Container"]:
        """Itself and those around it, innermost first."""
        return [self, *(self.parent.lineage if self.parent else ())]


def around(paragraph: Paragraph) -> list[Container]:
    """The containers of a paragraph. One in a piece of HTML has none."""
    return paragraph.frame.lineage if isinstance(paragraph.frame, Container) else []


class Containers:
    def __init__(self, text: str, view: View, newline: str, tables: Iterator[int]) -> None:
        self._text, self._view, self._newline, self._tables = text, view, newline, tables
        self._open = [Container("", Block("", ""), end=len(text))]
        self._previous: tuple[int, Container] | None = None

    @property
    def innermost(self) -> Container:
        return self._open[-1]

    @property
    def in_cell(self) -> bool:
        return self._open[-1].name == "TableCell"

    def take(self, kind: str, name: str, value: Any, start: int, end: int) -> None:
        if kind == "End":
            self._open.pop()
        elif kind == "Start":
            parent = self._open[-1]
            start += len(margin := self._view.text[start : start + 8]) - len(margin.lstrip())
            if name in ("Item", "BlockQuote") and start in self._view.callouts:
                name = "Callout"
            elif name == "Heading" and start in self._view.titles:
                name = "Title"
            elif name == "Table":
                value = Table(self._tables)
            parent.loose |= name == "Paragraph"
            self._open.append(Container(name, self._shape(name, value), value, parent, start, end))
            limits.check_depth(len(self._open))

    def _shape(self, name: str, value: Any) -> Block:
        parent = self._open[-1]
        plain = replace(parent.shape, kind="paragraph", level=0, ordered=False, numbering=None)
        match name:
            case "Heading":
                return replace(plain, kind="heading", level=int(value["level"][1]))
            case "BlockQuote":
                return replace(plain, kind="quote", quoted=True)
            case "Callout":
                return replace(plain, kind="quote" if plain.quoted else "paragraph")
            case "Item":
                depth = 1 + sum(container.name == "Item" for container in self._open)
                if parent.value is None:
                    return replace(plain, kind="item", level=depth)
                numbered = numbering(parent.start, depth, parent.value)
                return replace(plain, kind="item", level=depth, ordered=True, numbering=numbered)
            case "FootnoteDefinition":
                return replace(plain, part="footnote", note=value)
            case "TableHead" | "TableRow":
                parent.value.next_row()
            case "TableCell":
                cell = self._open[-2].value.next_cell(header=parent.name == "TableHead")
                return replace(plain, cells=(cell,))
        return parent.shape

    def claim(self) -> Block:
        """The shape of the next paragraph. Only the first in a list item has the bullet."""
        shape = self._open[-1].shape
        if shape.kind == "item" and self._parent(skipping=("Paragraph",)).used:
            shape = replace(shape, kind="paragraph", ordered=False, numbering=None)
        for container in self._open:
            container.used = True
        return shape

    def _parent(self, skipping: tuple[str, ...]) -> Container:
        return next(c for c in reversed(self._open) if c.name not in skipping)

    def describe(self, line: Line, previous: Paragraph | None, code: bool) -> tuple[Block, Syntax]:
        """The block that a line makes here, still without its prose, and how to write in it."""
        block = self.claim()
        if code:
            block = replace(block, kind="code", level=0, ordered=False, numbering=None)
        end = line.start + sum(len(token.source) for token in line.tokens)
        lead = re.split("[\r\n]", self._text[max(line.start - _LONGEST_LEAD, 0) : line.start])[-1]
        if self._open[-1].name == "Title":
            return replace(block, splittable=False), Syntax(_escape_title, "", " ", markdown=True)
        plain = line.balanced and not code and not self.in_cell
        separator = self._separator(block, lead, end) if plain else ""
        block = replace(block, splittable=bool(separator))

        parent = self._parent(("Paragraph", "Heading") + ("Item",) * (block.kind == "item"))
        if previous and self._previous == (previous.start, parent) and alike(previous.block, block):
            between = _BETWEEN.get(block.kind, _BLANK).fullmatch(
                self._text, previous.end, line.start
            )
            block = replace(block, joinable=bool(between))
        self._previous = (line.start, parent)

        # Emptied, these would change the meaning of the lines around them.
        fragile = block.kind == "item" or "[^" in lead or (self.in_cell and "|" not in lead)
        underlined = block.kind == "heading" and "#" not in lead
        filler = "&nbsp;" if fragile or underlined else ""
        return block, Syntax(escape, separator, "<br>", markdown=True, filler=filler)

    def _separator(self, block: Block, lead: str, end: int) -> str:
        """What ends a paragraph and starts another of its kind; nothing if that cannot be done."""
        parts = _LEAD.fullmatch(lead)
        if parts is None:
            return ""
        outer = re.sub(r"[^>\s]", " ", re.sub(r"\[\^[^\]]*\]:[ \t]*", "    ", parts["outer"]))
        marker = parts["marker"] or ""
        if block.kind == "item":
            loose = self._newline + outer.rstrip() if self._open[-1].name == "Paragraph" else ""
            task = "[ ] " if parts["task"] else ""
            return marker and loose + self._newline + outer + marker + task
        indent = outer + " " * len(marker)
        blank_line = self._newline + indent.rstrip() + self._newline + indent
        if block.kind != "heading" or parts["rank"]:
            return blank_line + (parts["rank"] or "")
        underline = _UNDERLINE.match(self._text, end)
        return underline[0] + blank_line if underline else ""
