"""Make headings, items and paragraphs in HTML, by rewriting the tags between paragraphs.

The content of a container, such as a ``div`` or a cell, is a row of units. Each unit stands in a
chain of lists, items, and a paragraph or heading. Where two neighbours' chains change, the tags
between them are written again.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from simplifier.formats.blocks import Block
from simplifier.formats.markup.elements import LISTS, Element
from simplifier.formats.markup.html import HtmlSource
from simplifier.formats.markup.patching import Replacement
from simplifier.formats.markup.revision import Revision, Written
from simplifier.formats.markup.tags import Tag, without, without_anchor
from simplifier.formats.markup.tokens import Paragraph

_TEXT = re.compile("p|h[1-6]")
_STEP = re.compile(r"^([ \t]*+)<[ou]l\b[^<>]*+>\s*\n\1([ \t]*+)<li\b", re.M | re.I)

_Chain = tuple[Element, ...]
_Content = dict[object, list[Element | Paragraph]]


@dataclass(frozen=True, slots=True)
class _Unit:
    """A paragraph's prose, or a whole element that is neither a list nor a paragraph."""

    start: int
    end: int
    chain: _Chain
    wanted: Written | None = None

    @property
    def restyled(self) -> Block | None:
        return self.wanted.block if self.wanted and self.wanted.restyled else None


def restructure_html(revision: Revision, again: HtmlSource, newline: str) -> Iterator[Replacement]:
    """``again`` is the revision's text, read again."""
    content: _Content = defaultdict(list)
    for element in again.elements:
        content[element.parent].append(element)
    hosts = set()
    for paragraph in again.found:
        content[paragraph.frame].append(paragraph)
        if isinstance(host := paragraph.frame, Element) and revision.at(paragraph).restyled:
            while host.parent and _in_chain(host):
                host = host.parent
            hosts.add(host)
    step = _STEP.search(revision.text) if hosts else None
    writer = _Writer(revision.text, newline, step[2] if step else "  ")
    for host in hosts:
        units = sorted(_units(host, (), content, revision), key=lambda unit: unit.start)
        yield from writer.changes(host, units)


def _in_chain(element: Element) -> bool:
    return element.tag.name in (*LISTS, "li") or bool(_TEXT.fullmatch(element.tag.name))


def _units(
    element: Element, chain: _Chain, content: _Content, revision: Revision
) -> Iterator[_Unit]:
    if chain and not content[element]:
        yield _Unit(element.tag.end, element.tag.end, chain)
    for part in content[element]:
        if isinstance(part, Paragraph):
            yield _Unit(part.start, part.end, chain, revision.at(part))
        elif _in_chain(part):
            yield from _units(part, (*chain, part), content, revision)
        else:
            yield _Unit(part.tag.start, part.end, chain)


@dataclass(frozen=True, slots=True)
class _Open:
    """An item that later units may stand in."""

    level: int
    chain: _Chain
    loose: bool


def _chains(units: Sequence[_Unit], depth: int) -> Iterator[_Chain]:
    """The chain that each unit is to have. ``depth`` counts the lists around their container."""
    opened: list[_Open] = []
    previous: _Chain = ()
    disturbed = False
    for index, unit in enumerate(units):
        items = _items(unit.chain, depth)
        starts_item = bool(items) and items[-1].chain[-1] not in previous
        previous, chain = unit.chain, unit.chain
        if disturbed or unit.restyled:
            chain = _placed(units, index, opened, items, starts_item)
            disturbed = bool(unit.restyled) or chain != unit.chain
        if not disturbed:
            opened = items
        yield chain


def _items(chain: _Chain, depth: int) -> list[_Open]:
    items = []
    for index, element in enumerate(chain):
        depth += element.tag.name in LISTS
        if element.tag.name == "li":
            items.append(_Open(max(depth, 1), chain[: index + 1], element.loose))
    return items


def _placed(
    units: Sequence[_Unit], index: int, opened: list[_Open], items: list[_Open], starts_item: bool
) -> _Chain:
    unit, block = units[index], units[index].restyled
    own = items[-1] if starts_item else None
    leaf = unit.chain[len(items[-1].chain) if items else 0 :]
    level, ordered = (items[-1].level, _ordered(items[-1].chain)) if items else (0, False)
    is_item = starts_item
    if block:
        is_item, ordered = block.kind == "item", block.ordered
        level = 0 if block.kind == "heading" else block.level
    sibling = None
    while opened and opened[-1].level + is_item > level:
        sibling = opened.pop()
    outer = opened[-1].chain if opened else ()
    named = leaf[-1] if leaf else own and own.chain[-1]
    if not is_item:
        if block:
            name = f"h{block.level}" if block.kind == "heading" else "p"
            quote = [_renamed(None, "blockquote")] * (block.kind == "quote" and not block.quoted)
            return (*outer, *quote, _renamed(named, name))
        bare = unit.wanted and unit.wanted.block.kind != "code" and items and not leaf and not outer
        return (*outer, *([_renamed(None, "p")] if bare else leaf))

    if sibling and len(sibling.chain) > 1 and _ordered(sibling.chain) == ordered:
        around, loose = sibling.chain[:-1], sibling.loose
    else:
        around, loose = (
            (*outer, _list(units, index, level, ordered, outer)),
            bool(own and own.loose),
        )
    if block:
        leaf = (_renamed(named if leaf else None, "p"),) if loose else ()
    item = own.chain[-1] if own else _renamed(None if loose else named, "li")
    opened.append(_Open(level, (*around, item), loose))
    return (*around, item, *leaf)


def _ordered(chain: _Chain) -> bool:
    return len(chain) > 1 and chain[-2].tag.name == "ol"


def _list(units: Sequence[_Unit], index: int, level: int, ordered: bool, outer: _Chain) -> Element:
    """The list that a unit opens: like the one that it was in, or that it runs into."""
    name = "ol" if ordered else "ul"
    following = index
    while following < len(units) - 1 and (b := units[following].restyled) and b.kind == "item":
        following += 1
    for unit in (units[index], units[following]):
        old = next(iter(unit.chain[len(outer) :]), None)
        if old and old.tag.name == name and (unit is units[index] or not unit.restyled):
            break
    else:
        old = None
    wanted = units[index].wanted
    number = wanted and wanted.number
    model = _renamed(old, name)
    source = model.tag.source
    if number and str(number) != (model.tag.get("start") or "1") and "reversed" not in source:
        source = without(source, "start")[:-1] + (f' start="{number}">' if number > 1 else ">")
    return replace(model, tag=replace(model.tag, source=source))


def _renamed(element: Element | None, name: str) -> Element:
    """An element of that name, with the attributes of the one that it takes the place of."""
    if element and element.tag.name == name:
        return element
    rest = without(element.tag.source[1 + len(element.tag.name) :], "value") if element else ">"
    return Element(Tag(name, False, -1, -1, f"<{name}{rest}"), Block("", ""), 0)


class _Writer:
    def __init__(self, text: str, newline: str, step: str) -> None:
        self._text, self._newline, self._step = text, newline, step
        self._indent = ""
        self._used: set[int] = set()

    def changes(self, host: Element, units: Sequence[_Unit]) -> Iterator[Replacement]:
        first, last = units[0], units[-1]
        start = first.chain[0].tag.start if first.chain else first.start
        end = max(last.chain[0].end, last.end) if last.chain else last.end
        old = [_Unit(start, start, ()), *units, _Unit(end, end, ())]
        new = [(), *_chains(units, host.lists), ()]
        for (before, after), chains in zip(pairwise(old), pairwise(new), strict=True):
            if unit := after if after.chain else before if before.chain else None:
                line = self._text[max(unit.chain[0].tag.start - 80, 0) : unit.chain[0].tag.start]
                self._indent = line[len(line.rstrip(" \t")) :]
            edge = (before is old[0], after is old[-1])
            yield from self._between(before, after, *chains, edge)

    def _between(
        self, before: _Unit, after: _Unit, left: _Chain, right: _Chain, edge: tuple[bool, bool]
    ) -> Iterator[Replacement]:
        closed, opened = _parting(before.chain, after.chain)
        closing, opening = _parting(left, right)
        sources = [self._opening(element) for element in opening]
        same_ends = _common([e.tag.name for e in closed], [e.tag.name for e in closing])
        same_starts = _common([e.tag.source for e in reversed(opened)], sources[::-1])
        if len(closed) == len(closing) == same_ends and len(opened) == len(opening) == same_starts:
            return
        # Leave the tags that stay where they are, with whatever stands between them and the prose.
        kept = list(takewhile(lambda element: element.closing, closed[:same_ends]))
        start = kept[-1].end if kept else before.end
        end = opened[-same_starts].tag.start if same_starts else after.start
        dropped = [e.closing for e in closed[len(kept) :] if e.closing]
        dropped += [e.tag for e in opened[: len(opened) - same_starts]]
        bounds = [start, *(at for tag in dropped for at in (tag.start, tag.end)), end]
        rest = "".join(self._text[a:b] for a, b in zip(bounds[::2], bounds[1::2], strict=True))

        pieces = []
        for index, element in list(enumerate(closing))[len(kept) :]:
            own_line = element.tag.name in LISTS or (index and closing[index - 1].tag.name in LISTS)
            pieces += [self._line(left, element) * bool(own_line), f"</{element.tag.name}>"]
        if rest.strip():
            pieces += [self._line((), None), rest.strip()]
        for index, (element, source) in enumerate(zip(opening, sources, strict=True)):
            if index > len(opening) - same_starts:
                break
            beside = (
                index and element.tag.name not in LISTS and opening[index - 1].tag.name not in LISTS
            )
            pieces.append("" if beside or (edge[0] and not index) else self._line(right, element))
            pieces.append(source * (index < len(opening) - same_starts))
        if not opening and not edge[1]:
            pieces.append(self._line((), None))
        yield start, end, "".join(pieces)

    def _opening(self, element: Element) -> str:
        """A list that is opened a second time must not repeat its id."""
        again = element.tag.start in self._used and element.tag.start >= 0
        self._used.add(element.tag.start)
        return without_anchor(element.tag.source) if again else element.tag.source

    def _line(self, chain: _Chain, element: Element | None) -> str:
        depth = chain.index(element) if element else 0
        return self._newline and self._newline + self._indent + self._step * depth


def _parting(left: _Chain, right: _Chain) -> tuple[_Chain, _Chain]:
    """The elements that end between two chains, innermost first, and those that start."""
    shared = _common(left, right)
    return left[shared:][::-1], right[shared:]


def _common(first: Sequence[object], second: Sequence[object]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(first, second, strict=False))))
