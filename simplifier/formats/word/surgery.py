"""Cut, delete and join Word's runs and paragraphs, outright or as tracked changes."""

import re
from collections.abc import Iterable
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count, groupby

from lxml import etree

from simplifier.formats.blocks import printable
from simplifier.formats.word.nodes import (
    Node,
    children,
    find,
    get,
    make,
    name,
    parent,
    qualified,
    remove,
    set_text,
)
from simplifier.formats.word.stories import next_paragraph

REVISIONS = ("ins", "del", "moveFrom", "moveTo")
_PROPERTIES = ("pPr", "rPr", "sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr")
_POINTLESS_WHEN_EMPTY = ("hyperlink", "ins", "moveTo", "smartTag")


class Surgeon:
    """With an ``author``, every deletion, insertion, split and join is tracked under that name."""

    def __init__(self, roots: Iterable[Node], author: str | None) -> None:
        self.tracking = author is not None
        self._author = printable(author or "Simplifier")
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self._taken = {get(node, "id") for root in roots for node in root.iter(etree.Element)}
        self._numbers = map(str, count(1))
        self._pieces: set[Node] = set()
        self._ours: set[Node] = set()

    def _new_id(self) -> str:
        return next(number for number in self._numbers if number not in self._taken)

    def _revision(self, like: Node, kind: str) -> Node:
        revision = make(like, kind, id=self._new_id(), author=self._author, date=self._date)
        self._ours.add(revision)
        return revision

    def copy(self, node: Node) -> Node:
        """A deep copy of properties, in which no revision has the id of another."""
        twin = deepcopy(node)
        for inner in twin.iter(etree.Element):
            if get(inner, "id") and get(inner, "author"):
                inner.set(qualified(inner, "id"), self._new_id())
        return twin

    def _split_before(self, node: Node) -> Node:
        """Move what comes before a node into a new element like its parent. Return that."""
        old = parent(node)
        new = old.makeelement(old.tag, {} if name(old) == "p" else old.attrib)
        if name(old) in REVISIONS:
            new.set(qualified(old, "id"), self._new_id())
        old.addprevious(new)
        for sibling in reversed(list(node.itersiblings(preceding=True))):
            new.append(self.copy(sibling) if name(sibling) in _PROPERTIES else sibling)
        remove(find(new, "sdtPr", "id"))
        return new

    def starting_at(self, node: Node) -> Node:
        """The run that starts with this node, cut off if need be, or the node if it is in none."""
        run = parent(node)
        if name(run) != "r":
            return node
        if name(node.getprevious()) not in ("", "rPr"):
            self._pieces |= {self._split_before(node), run}
        return run

    def ending_at(self, node: Node) -> Node:
        if name(parent(node)) != "r":
            return node
        if (following := node.getnext()) is not None:
            self._pieces |= {parent(node), self._split_before(following)}
        return parent(node)

    def delete(self, node: Node) -> Node:
        """Mark a run's content as deleted. Return what stands there until ``sweep``."""
        self.starting_at(node)
        run = self.ending_at(node)
        if not self.tracking:
            return run
        if name(node) == "t":
            node.tag = qualified(node, "delText")
        return self._track(run, "del")

    def sweep(self, deleted: Iterable[Node]) -> None:
        for node in () if self.tracking else deleted:
            container = parent(node)
            remove(node)
            while name(container) in _POINTLESS_WHEN_EMPTY and _is_empty(container):
                node, container = container, parent(container)
                remove(node)

    def insert(self, cursor: Node, text: str, properties: Node | None) -> None:
        run = make(cursor, "r")
        if properties is not None and len(properties):
            run.append(properties)
        for piece in filter(None, re.split("([\t\n])", text)):
            run.append(make(run, {"\t": "tab", "\n": "br"}.get(piece, "t")))
            if name(run[-1]) == "t":
                set_text(run[-1], piece)
        cursor.addprevious(run)
        self._pieces.add(run)
        if self.tracking:
            self._track(run, "ins")

    def _track(self, run: Node, kind: str) -> Node:
        wrapper = run.getprevious()
        if wrapper is None or wrapper not in self._ours or name(wrapper) != kind:
            wrapper = self._revision(run, kind)
            run.addprevious(wrapper)
        wrapper.append(run)
        return wrapper

    def lift(self, cursor: Node) -> None:
        """Move a cursor out of its parent, which is cut in two around it."""
        tail, head = parent(cursor), self._split_before(cursor)
        tail.addprevious(cursor)
        if name(tail) != "sdtContent":
            for half in filter(_is_empty, (head, tail)):
                remove(half)

    def split(self, cursor: Node) -> None:
        """End a paragraph at a cursor. The original element, with its mark, stays last."""
        while name(parent(cursor)) != "p":
            self.lift(cursor)
        head = self._split_before(cursor)
        remove(cursor)
        remove(find(head, "pPr", "sectPr"))
        for kind in REVISIONS:
            remove(find(head, "pPr", "rPr", kind))
        if self.tracking:
            _mark_properties(head).insert(0, self._revision(head, "ins"))

    def join(self, first: Node) -> None:
        """Delete a paragraph's mark."""
        if self.tracking:
            mark = _mark_properties(first)
            mark.insert(int(find(mark, "ins") is not None), self._revision(first, "del"))
            return
        second = next_paragraph(first)
        assert second is not None
        content = [node for node in first if name(node) != "pPr"]
        if any(text.text for text in first.iter("{*}t")):
            _take_layout(first, second)
        start = int(find(second, "pPr") is not None)
        second[start:start] = content
        remove(first)

    def close_up(self) -> None:
        """Make one run again of neighbouring pieces that look alike."""
        attached = {run for run in self._pieces if run.getparent() is not None}

        def continues(run: Node | None) -> bool:
            if run is None or run not in attached or (before := run.getprevious()) is None:
                return False
            return before in attached and _look(before) == _look(run)

        for run in [run for run in attached if not continues(run)]:
            while continues(following := run.getnext()) and following is not None:
                run.extend([node for node in following if name(node) != "rPr"])
                remove(following)
            for kind, group in groupby(list(run), name):
                first, *others = group
                if kind in ("t", "delText") and others:
                    set_text(first, "".join(node.text or "" for node in (first, *others)))
                    for node in others:
                        remove(node)


def _look(run: Node) -> list[tuple[str, list[tuple[str, str]]]]:
    properties = find(run, "rPr")
    return [] if properties is None else [(name(n), sorted(n.items())) for n in properties.iter()]


def _is_empty(node: Node) -> bool:
    return all(
        name(child) in _PROPERTIES or (name(child) == "sdtContent" and _is_empty(child))
        for child in children(node)
    )


def _paragraph_properties(paragraph: Node) -> Node:
    if (properties := find(paragraph, "pPr")) is None:
        paragraph.insert(0, properties := make(paragraph, "pPr"))
    return properties


def _mark_properties(paragraph: Node) -> Node:
    properties = _paragraph_properties(paragraph)
    if (mark := find(properties, "rPr")) is None:
        later = sum(name(node) in ("sectPr", "pPrChange") for node in properties)
        properties.insert(len(properties) - later, mark := make(paragraph, "rPr"))
    return mark


def _take_layout(source: Node, target: Node) -> None:
    """Give a paragraph the style and layout of another. It keeps its own mark and section."""
    own = ("rPr", "sectPr", "pPrChange")
    if find(source, "pPr") is not None or find(target, "pPr") is not None:
        properties = _paragraph_properties(target)
        layout = [node for node in _paragraph_properties(source) if name(node) not in own]
        properties[:] = layout + [node for node in properties if name(node) in own]
