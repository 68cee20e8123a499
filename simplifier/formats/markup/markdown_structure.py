"""Make headings, items and paragraphs in Markdown, by rewriting how lines start.

A change to one item can move all that follows it in its list, so the paragraphs of a container are
laid out again from each one that was restyled, until they fall where they already are.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simplifier.formats.markup.containers import Container, around
from simplifier.formats.markup.markdown_lines import as_heading, as_paragraph, rewrapped
from simplifier.formats.markup.markdown_style import Item, Lines, Style
from simplifier.formats.markup.patching import Replacement
from simplifier.formats.markup.revision import NOTHING, Revision, Written
from simplifier.formats.markup.tokens import Paragraph

_LAYOUT = ("List", "Item", "Paragraph", "Heading")
_TASK = re.compile(r"\[[ xX]\][ \t]++\Z")
_HASHES = re.compile(r"#++[ \t]++\Z")
_NOTE_LABEL = re.compile(r"\[\^[^\]]*+\]:[ \t]*+")
_LIST_END = "<!-- -->"


@dataclass(frozen=True, slots=True)
class _Unit:
    """A paragraph, within the ``items`` that it was in. Its first ``line`` is at that offset."""

    paragraph: Paragraph
    wanted: Written
    items: tuple[Item, ...]
    starts_item: bool
    line: int


def restructure_markdown(
    revision: Revision, found: Sequence[Paragraph], style: Style, newline: str
) -> list[Replacement]:
    """``found`` is the revision's text, read again."""
    hosts: dict[Container, list[Paragraph]] = defaultdict(list)
    for paragraph in found:
        if paragraph.block.kind != "code" and (containers := around(paragraph)):
            hosts[next(c for c in containers if c.name not in _LAYOUT)].append(paragraph)
    return [
        change
        for host, paragraphs in hosts.items()
        if any(revision.at(paragraph).patch is not None for paragraph in paragraphs)
        for change in _Layout(revision, host, style, newline).changes(paragraphs)
    ]


class _Layout:
    """The paragraphs straight inside the document, a quotation, a callout or a note."""

    def __init__(self, revision: Revision, host: Container, style: Style, newline: str) -> None:
        self._revision, self._host, self._style, self._newline = revision, host, style, newline
        self._text, self._lines = revision.text, Lines(revision.text)
        self._quotes = sum(self._text.startswith(">", c.start) for c in host.lineage if c.parent)
        indented = host.parent and not self._text.startswith(">", host.start)
        self._base = self._lines.column(host.start) + 4 if indented else 0
        self._opened: list[Item] = []
        self._was_item = False

    def changes(self, paragraphs: Sequence[Paragraph]) -> Iterator[Replacement]:
        units = [self._unit(paragraph) for paragraph in paragraphs]
        disturbed, previous = False, None
        for unit, following in zip(units, (*units[1:], None), strict=True):
            recounted = unit.wanted.patch is not None and unit.starts_item and unit.items[-1].number
            if disturbed or unit.wanted.restyled or recounted:
                item, joins = self._place(unit)
                # Items after one that was split, or joined to another, have new numbers.
                disturbed = bool(self._opened) or bool(unit.items) or unit.wanted.restyled
                yield from self._gap(previous, unit, item, joins)
                yield from self._paragraph(unit, item)
                yield from self._followers(unit, following)
            else:
                self._opened, self._was_item = list(unit.items), unit.starts_item
            previous = unit

    def _unit(self, paragraph: Paragraph) -> _Unit:
        containers = around(paragraph)
        items = [c for c in containers[: containers.index(self._host)] if c.name == "Item"]
        line = self._lines.start(paragraph.start)
        starts_item = bool(items) and items[0].start >= line
        wanted = self._revision.at(paragraph)
        return _Unit(
            paragraph, wanted, tuple(map(self._lines.item, items[::-1])), starts_item, line
        )

    def _content(self, items: Sequence[Item]) -> int:
        return items[-1].content if items else self._base

    def _place(self, unit: _Unit) -> tuple[Item | None, bool]:
        """Find the item that a unit is to start, if any, and whether it follows another."""
        own, block = unit.items[-1] if unit.starts_item else None, unit.wanted.block
        is_item, ordered = bool(own), bool(own and own.number)
        level = unit.items[-1].level if unit.items else 0
        if unit.wanted.restyled:
            is_item, ordered = block.kind == "item", block.ordered
            level = 0 if block.kind == "heading" else block.level
        sibling = None
        while self._opened and self._opened[-1].level + is_item > level:
            sibling = self._opened.pop()
        if not is_item:
            return None, False

        least = indent = self._content(self._opened)
        if sibling and bool(sibling.number) == ordered:
            item = sibling
        else:
            if own and tuple(self._opened) == unit.items[:-1]:
                indent = own.indent
            elif self._opened and least <= self._opened[-1].indent + self._style.step < least + 4:
                indent = self._opened[-1].indent + self._style.step
            usual = self._style.delimiter if ordered else self._style.bullet
            sign, gap = (own.sign, own.gap) if own and bool(own.number) == ordered else usual
            indent = sibling.indent if sibling else indent
            item, sibling = (
                Item(level, indent, "1" * ordered, sign, gap, bool(own and own.loose)),
                None,
            )
        if ordered and (self._style.counts or not sibling):
            counted = unit.wanted.number or int(item.number) + bool(sibling)
            item = replace(item, number=str(counted))
        self._opened.append(item := replace(item, level=level))
        return item, sibling is not None

    def _prefix(self, unit: _Unit, indent: int) -> str:
        """How another line beside a unit's first starts."""
        marks = self._text[unit.line : self._lines.inside(unit.line, self._quotes)]
        marks = re.sub(r"[^>\s]", " ", marks)
        return marks + " " * (indent + marks.endswith(">"))

    def _is_blank(self, line: int) -> bool:
        return (
            self._lines.blanks(self._lines.inside(line, self._quotes)) == self._lines.end(line)[0]
        )

    def _gap(
        self, previous: _Unit | None, unit: _Unit, item: Item | None, joins: bool
    ) -> Iterator[Replacement]:
        """Add or remove the blank line above a unit."""
        if not (unit.wanted.restyled or (previous and previous.wanted.restyled) or item):
            return
        if not unit.line or (self._host.parent and self._host.start >= unit.line):
            return
        above = self._lines.start(unit.line - 1 - self._text.startswith("\r\n", unit.line - 2))
        after = self._lines.end(self._end(previous))[1] if previous else None
        in_list = item and (joins or (len(self._opened) > 1 and item.number in ("", "1")))
        if in_list and item and not item.loose:
            new = not unit.starts_item or (previous and not previous.items)
            blank = after is not None and not self._text[after : unit.line].strip(" \t\r\n>")
            if new and blank and after is not None and self._was_item:
                yield after, unit.line, ""
        elif not self._is_blank(above) and not self._text.startswith("{:", above):
            kept = item and unit.starts_item and not unit.wanted.restyled
            if not kept or (previous and previous.wanted.restyled) or item != unit.items[-1]:
                yield unit.line, unit.line, self._prefix(unit, 0).rstrip() + self._newline

    def _end(self, unit: _Unit) -> int:
        """Where a unit's last line ends. A heading's may be its underline."""
        end, following = self._lines.end(unit.paragraph.end)
        underlined = unit.paragraph.block.kind == "heading" and not self._hashes(unit)
        return self._lines.end(following)[0] if underlined else end

    def _hashes(self, unit: _Unit) -> str:
        found = _HASHES.search(self._text, unit.line, unit.paragraph.start)
        return found[0] if found else ""

    def _paragraph(self, unit: _Unit, item: Item | None) -> Iterator[Replacement]:
        self._was_item = item is not None
        paragraph, block = unit.paragraph, unit.wanted.block
        if not unit.wanted.restyled and tuple(self._opened) == unit.items:
            return
        start, content = self._lines.inside(unit.line, self._quotes), self._content(self._opened)
        lead = " " * item.indent + item.marker if item else " " * content
        if label := _NOTE_LABEL.match(self._text, self._lines.blanks(start), paragraph.start):
            start, lead = label.end(), lead[self._base :]
        elif self._text.endswith(">", unit.line, start):
            lead = " " + lead
        if task := item and _TASK.search(self._text, start, paragraph.start):
            lead += task[0]
        wrap = self._newline + self._prefix(unit, content)
        end = self._end(unit)
        trailer = self._text[paragraph.end : end]
        if not unit.wanted.restyled:
            body = self._hashes(unit) + rewrapped(paragraph, wrap, trailer)
        elif block.kind == "heading":
            body = as_heading(paragraph, block.level, trailer, wrap * self._style.underlines)
        else:
            quote = "> " * (block.kind == "quote" and not block.quoted)
            body = quote + as_paragraph(paragraph, trailer, wrap + quote)
            body = "" if body == NOTHING and not item else body
        yield start, end, lead + body if body else lead.rstrip(" ")

    def _followers(self, unit: _Unit, following: _Unit | None) -> Iterator[Replacement]:
        """Move the code, tables and so on that stand in a unit's items, up to the next unit."""
        line = first = self._lines.end(self._end(unit))[1]
        stop = following.line if following else self._host.end
        depth, settled = len(unit.items), None
        while line < stop:
            start = self._lines.inside(line, self._quotes)
            text = self._lines.blanks(start)
            if not self._is_blank(line):
                indent = self._lines.width(start, text)
                while depth and indent < unit.items[depth - 1].content:
                    depth -= 1
                level = unit.items[depth - 1].level if depth else 0
                staying = [item for item in self._opened if item.level <= level]
                shift = self._content(staying) - self._content(unit.items[:depth])
                attached = self._text.startswith("{:", text)
                if line == first and unit.wanted.restyled and not attached:
                    yield line, line, self._prefix(unit, 0).rstrip() + self._newline
                if settled != depth and staying != self._opened and not attached:
                    if indent + shift >= self._opened[len(staying)].content:
                        comment = self._prefix(unit, self._content(staying)) + _LIST_END
                        blank = self._prefix(unit, 0).rstrip()
                        yield line, line, self._newline.join((comment, blank, ""))
                    self._opened = staying
                settled, self._was_item = depth, False
                if shift and depth:
                    yield start, text, " " * max(indent + shift, 0)
            line = self._lines.end(line)[1]
