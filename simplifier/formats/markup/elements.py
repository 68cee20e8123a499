"""The HTML elements that are open around a paragraph, and the kind of block that they make it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from simplifier.formats import limits
from simplifier.formats.blocks import Block, Numbering
from simplifier.formats.markup.lists import numbering
from simplifier.formats.markup.tags import Tag
from simplifier.formats.tables import Table, span

BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|center|dd|details|dialog|div|dl|dt|fieldset"
    "|figcaption|figure|footer|form|h[1-6]|head|header|hgroup|hr|html|legend|li|main|menu|nav"
    "|noscript|ol|p|section|summary|table|tbody|td|tfoot|th|thead|tr|ul"
)
_HEADING = re.compile("h[1-6]")
_SPLITTABLE = re.compile("p|li|dd|h[1-6]")
LISTS = ("ul", "ol", "menu")
# An opening tag ends the open elements in the first group, looking no further than the second.
_IMPLIED_ENDS = {
    "li": (("li",), (*LISTS, "table")),
    **dict.fromkeys(("dd", "dt"), (("dd", "dt"), ("dl", "table"))),
    **dict.fromkeys(("td", "th"), (("td", "th", "caption"), ("table",))),
    "tr": (("tr", "td", "th", "caption"), ("table",)),
    **dict.fromkeys(("tbody", "tfoot"), (("thead", "tbody", "tr", "caption"), ("table",))),
}


@dataclass(slots=True, eq=False)
class Element:
    """``shape`` is the block that text in it makes. It is ``used`` once it has made one.

    It reaches to ``end``, which is after its ``closing`` tag if it has one. An item is ``loose``
    if its text has a ``p`` of its own.
    """

    tag: Tag
    shape: Block
    inline_depth: int
    table: Table | None = None
    used: bool = False
    parent: "Element | None" = None
    loose: bool = False
    closing: Tag | None = None
    end: int = 0
    numbering: Numbering | None = None

    @property
    def lists(self) -> int:
        """How many lists it is, or is in."""
        return (self.tag.name in LISTS) + (self.parent.lists if self.parent else 0)


class Outline:
    def __init__(self, around: Block, tables: Iterator[int], elements: list[Element]) -> None:
        self._open = [Element(Tag("", False, 0, 0, ""), around, 0)]
        self._tables, self._elements = tables, elements

    @property
    def innermost(self) -> Element:
        return self._open[-1]

    def take(self, tag: Tag, inline_depth: int) -> int:
        """Open or close an element. Return how many inline elements are still open."""
        ended = self._ended_by(tag)
        for element in ended:
            element.end = tag.start
            inline_depth = min(inline_depth, element.inline_depth)
            self._open.pop()
        if tag.closing and ended and _same_kind(ended[0].tag.name, tag.name):
            ended[0].closing, ended[0].end = tag, tag.end
        if not tag.closing:
            parent = self.innermost
            table = Table(self._tables) if tag.name == "table" else parent.table
            element = Element(
                tag, self._shape(tag), inline_depth, table, parent=parent, end=tag.end
            )
            if not tag.empty or tag.name == "hr":
                self._elements.append(element)
            parent.loose |= tag.name == "p" and not parent.used
            if not tag.empty:
                self._open.append(element)
                limits.check_depth(len(self._open))
        return inline_depth

    def close(self, end: int) -> None:
        """End what the file has left open."""
        for element in self._open:
            element.end = end

    def _ended_by(self, tag: Tag) -> list[Element]:
        names, scope = _IMPLIED_ENDS.get(tag.name, ((), ()))
        if tag.closing:
            names, scope = (tag.name,), ("table",)
        paragraph = self.innermost.tag.name == "p" or _HEADING.fullmatch(self.innermost.tag.name)
        ends_itself = _HEADING.fullmatch(tag.name) or self.innermost.tag.name == "p"
        first = len(self._open) - bool(paragraph and ends_itself)
        for index in range(len(self._open) - 1, 0, -1) if names else ():
            name = self._open[index].tag.name
            if name in names:
                first = index
            if name in scope or (name in names and tag.closing):
                break
        return self._open[first:]

    def _shape(self, tag: Tag) -> Block:
        parent = self.innermost
        shape = parent.shape
        if tag.empty:
            return shape
        if _HEADING.fullmatch(tag.name):
            return replace(
                shape, kind="heading", level=int(tag.name[1]), ordered=False, numbering=None
            )
        if tag.name == "li":
            depth, ordered = max(parent.lists, 1), parent.tag.name == "ol"
            if ordered and (not parent.numbering or tag.get("value")):
                first = (tag.get("value") or parent.tag.get("start")).strip()[:9]
                style = parent.tag.get("type")
                style = style if style in ("a", "A", "i", "I") else "1"
                parent.numbering = numbering(
                    tag.start, depth, int(first) if first.isdecimal() else 1, style
                )
            return replace(
                shape, kind="item", level=depth, ordered=ordered, numbering=parent.numbering
            )
        if tag.name == "blockquote":
            return replace(shape, kind="quote", level=0, ordered=False, quoted=True)
        if tag.name == "tr" and parent.table:
            parent.table.next_row()
        if tag.name in ("td", "th") and parent.table:
            rows, columns = span(tag.get("rowspan")), span(tag.get("colspan"))
            cells = (*shape.cells, parent.table.next_cell(rows, columns, header=tag.name == "th"))
            return replace(shape, kind="paragraph", level=0, ordered=False, cells=cells)
        return shape

    def leaves_cell_empty(self, tag: Tag) -> bool:
        element = self.innermost
        return element.tag.name in ("td", "th") and not element.used and bool(self._ended_by(tag))

    def wrappers(self, boundary: Tag | None) -> tuple[Element, ...]:
        """The elements to close and open again to split the paragraph that ``boundary`` ends."""
        element = self.innermost
        if element.tag.name == "p":
            parent = self._open[-2]
            if parent.tag.name == "li" and not parent.used:
                return parent, element
        ends_div = boundary and boundary.closing and boundary.name == element.tag.name == "div"
        if not element.used and (_SPLITTABLE.fullmatch(element.tag.name) or ends_div):
            return (element,)
        return ()

    def claim(self) -> Block:
        """The shape of the next paragraph. Only the first in a list item has the bullet."""
        shape = self.innermost.shape
        item = next((e for e in reversed(self._open) if e.tag.name == "li"), None)
        if shape.kind == "item" and (item is None or item.used):
            shape = replace(shape, kind="paragraph", ordered=False)
        for element in self._open:
            element.used = True
        return shape if shape.kind == "item" else replace(shape, numbering=None)


def _same_kind(name: str, other: str) -> bool:
    return name == other or bool(_HEADING.fullmatch(name) and _HEADING.fullmatch(other))
