"""The elements that each paragraph of HTML stands in, and those that it is to stand in.

The content of a container, such as a ``div`` or a cell, is a row of units. Each unit stands in a
chain of lists, items, and a paragraph or heading.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simplifier.formats.blocks import Block
from simplifier.formats.markup.elements import LISTS, Element
from simplifier.formats.markup.revision import Revision, Written
from simplifier.formats.markup.tags import Tag, without
from simplifier.formats.markup.tokens import Paragraph

_TEXT = re.compile("p|h[1-6]")

Chain = tuple[Element, ...]
Content = dict[object, list[Element | Paragraph]]


@dataclass(frozen=True, slots=True)
class Unit:
    """A paragraph's prose, or a whole element that is neither a list nor a paragraph."""

    start: int
    end: int
    chain: Chain
    wanted: Written | None = None

    @property
    def restyled(self) -> Block | None:
        return self.wanted.block if self.wanted and self.wanted.restyled else None


def in_chain(element: Element) -> bool:
    return element.tag.name in (*LISTS, "li") or bool(_TEXT.fullmatch(element.tag.name))


def units_of(
    element: Element, chain: Chain, content: Content, revision: Revision
) -> Iterator[Unit]:
    if chain and not content[element]:
        yield Unit(element.tag.end, element.tag.end, chain)
    for part in content[element]:
        if isinstance(part, Paragraph):
            yield Unit(part.start, part.end, chain, revision.at(part))
        elif in_chain(part):
            yield from units_of(part, (*chain, part), content, revision)
        else:
            yield Unit(part.tag.start, part.end, chain)


@dataclass(frozen=True, slots=True)
class _Open:
    """An item that later units may stand in."""

    level: int
    chain: Chain
    loose: bool


def new_chains(units: Sequence[Unit], depth: int) -> Iterator[Chain]:
    """The chain that each unit is to have. ``depth`` counts the lists around their container."""
    opened: list[_Open] = []
    previous: Chain = ()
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


def _items(chain: Chain, depth: int) -> list[_Open]:
    items = []
    for index, element in enumerate(chain):
        depth += element.tag.name in LISTS
        if element.tag.name == "li":
            items.append(_Open(max(depth, 1), chain[: index + 1], element.loose))
    return items


def _placed(
    units: Sequence[Unit], index: int, opened: list[_Open], items: list[_Open], starts_item: bool
) -> Chain:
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
    named = leaf[-1] if leaf else own.chain[-1] if own else None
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


def _ordered(chain: Chain) -> bool:
    return len(chain) > 1 and chain[-2].tag.name == "ol"


def _list(units: Sequence[Unit], index: int, level: int, ordered: bool, outer: Chain) -> Element:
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
