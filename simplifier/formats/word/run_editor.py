"""Cut, delete, insert, split and join Word's runs and paragraphs, as tracked changes."""

import re
from itertools import groupby
from typing import Literal

from simplifier.formats.word.atoms import Atom
from simplifier.formats.word.controls import single_value_control
from simplifier.formats.word.nodes import (
    Node,
    add,
    children,
    find,
    make,
    name,
    parent,
    qualified,
    remove,
    set_text,
)
from simplifier.formats.word.properties import properties_of
from simplifier.formats.word.revisions import REVISIONS, Revisions

Side = Literal["before", "after", "inside"]

_PROPERTIES = ("pPr", "rPr", "sdtPr", "sdtEndPr", "smartTagPr", "customXmlPr")
_DELETED = {"t": "delText", "instrText": "delInstrText"}


def new_run(like: Node, text: str, properties: Node | None = None) -> tuple[Node, list[Atom]]:
    run, atoms = make(like, "r"), []
    if properties is not None and len(properties):
        run.append(properties)
    for piece in filter(None, re.split("([\t\n])", text)):
        node = add(run, {"\t": "tab", "\n": "br"}.get(piece, "t"))
        if name(node) == "t":
            set_text(node, piece)
        atoms.append(Atom(piece, node, node))
    return run, atoms


class RunEditor:
    def __init__(self, revisions: Revisions) -> None:
        self.revisions = revisions
        self._pieces: set[Node] = set()
        self._heads: dict[Node, list[Node]] = {}

    def _split_before(self, node: Node) -> Node:
        """Move what comes before a node into a new element like its parent. Return that."""
        old = parent(node)
        new = old.makeelement(old.tag, {} if name(old) == "p" else old.attrib)
        if name(old) in REVISIONS:
            new.set(qualified(old, "id"), self.revisions.new_id())
        if old in self.revisions.ours:
            self.revisions.ours.add(new)
        if name(old) in ("hyperlink", "fldSimple"):
            self._heads.setdefault(old, []).append(new)
        old.addprevious(new)
        for sibling in reversed(list(node.itersiblings(preceding=True))):
            new.append(self.revisions.copy(sibling) if name(sibling) in _PROPERTIES else sibling)
        remove(find(new, "sdtPr", "id"))
        return new

    def halves(self, link: Node) -> list[Node]:
        """The elements into which splits have cut a link."""
        return [half for half in (*self._heads.get(link, ()), link) if half.getparent() is not None]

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

    def alone(self, node: Node) -> Node:
        """The run that holds this node and nothing else."""
        self.starting_at(node)
        return self.ending_at(node)

    def cursor(self, node: Node, side: Side) -> Node:
        """A temporary element beside a node, or last inside it, that is in no run or revision."""
        paragraph = node if side == "inside" else next(node.iterancestors("{*}p"))
        cursor = make(paragraph, "cursor")
        if side == "inside":
            node.append(cursor)
        elif side == "before":
            self.starting_at(node).addprevious(cursor)
        else:
            self.ending_at(node).addnext(cursor)
        while name(parent(cursor)) in REVISIONS:
            self._lift(cursor)
        return cursor

    def delete(self, node: Node) -> Node:
        """Mark a run's content as deleted. Return the revision that then holds it."""
        run = self.alone(node)
        if name(node) in _DELETED:
            node.tag = qualified(node, _DELETED[name(node)])
        return self._track(run, "del")

    def insert(self, cursor: Node, run: Node) -> None:
        cursor.addprevious(run)
        if find(run, "fldChar") is None and find(run, "instrText") is None:
            self._pieces.add(run)
        self._track(run, "ins")

    def _track(self, run: Node, kind: str) -> Node:
        wrapper = run.getprevious()
        if wrapper is None or wrapper not in self.revisions.ours or name(wrapper) != kind:
            wrapper = self.revisions.new(run, kind)
            run.addprevious(wrapper)
        wrapper.append(run)
        return wrapper

    def _lift(self, cursor: Node) -> None:
        """Move a cursor out of its parent, which is cut in two around it."""
        tail, head = parent(cursor), self._split_before(cursor)
        tail.addprevious(cursor)
        if name(tail) != "sdtContent":
            for half in filter(is_empty, (head, tail)):
                remove(half)

    def split(self, cursor: Node) -> Node:
        """End a new paragraph at a cursor, and return it. The original's mark stays last."""
        single_value_control(cursor)
        while name(parent(cursor)) != "p":
            self._lift(cursor)
        head = self._split_before(cursor)
        remove(cursor)
        remove(find(head, "pPr", "sectPr"))
        for kind in REVISIONS:
            remove(find(head, "pPr", "rPr", kind))
        properties_of(properties_of(head)).insert(0, self.revisions.new(head, "ins"))
        return head

    def join(self, first: Node) -> None:
        """Delete a paragraph's mark."""
        mark = properties_of(properties_of(first))
        mark.insert(int(find(mark, "ins") is not None), self.revisions.new(first, "del"))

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


def is_empty(node: Node) -> bool:
    return all(
        name(child) in _PROPERTIES or (name(child) == "sdtContent" and is_empty(child))
        for child in children(node)
    )
