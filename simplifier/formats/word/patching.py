"""Make a patch's changes to Word paragraphs."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from simplifier.formats.blocks import PARAGRAPH, Style
from simplifier.formats.changes import Change, Insertion
from simplifier.formats.word.atoms import Atom, Paragraph
from simplifier.formats.word.nodes import (
    Node,
    enclosing,
    find,
    make,
    name,
    parent,
    remove,
    set_text,
)
from simplifier.formats.word.styles import TOGGLES
from simplifier.formats.word.surgery import REVISIONS, Surgeon

_SETTINGS = {
    **{kind: [tag for tag, k in TOGGLES.items() if k == kind] for kind in TOGGLES.values()},
    "superscript": ["vertAlign"],
    "subscript": ["vertAlign"],
    "link": ["u", "color"],
}


@dataclass(frozen=True, slots=True)
class _Place:
    """Somewhere that new text could go: beside ``node``, formatted like ``model``."""

    node: Node
    side: str
    model: Atom
    style: Style
    replacing: bool = False


def patch_paragraphs(
    paragraphs: Sequence[Paragraph], changes: Sequence[Change], surgeon: Surgeon
) -> None:
    atoms = [a for p in paragraphs for a in (*p.atoms, Atom(PARAGRAPH, p.node, p.node))]
    cuts = deque(offset for change in changes for offset in (change.start, change.end))
    pending = deque(_cut(atoms, cuts))
    splits: list[Node] = []
    joins: list[Node] = []
    position, before = 0, None
    for change in changes:
        deleted = []
        while position < change.end:
            atom = pending.popleft()
            if position < change.start:
                before = atom
            else:
                deleted.append(atom)
            position += len(atom.prose)
        joins += [atom.first for atom in deleted if atom.prose == PARAGRAPH]
        splits += _change(before, deleted, pending[0], change.insertions, surgeon)
    for cursor in splits:
        surgeon.split(cursor)
    for paragraph in joins:
        surgeon.join(paragraph)


def _cut(atoms: Iterable[Atom], cuts: deque[int]) -> Iterator[Atom]:
    """Divide text elements, so that each change starts and ends between atoms."""
    position = 0
    for atom in atoms:
        inside = {0, len(atom.prose)}
        while cuts and cuts[0] < position + len(atom.prose):
            inside.add(cuts.popleft() - position)
        position += len(atom.prose)
        if len(inside) == 2:
            yield atom
            continue
        text = atom.first.text or ""
        for start, end in pairwise(sorted(inside)):
            node = make(atom.first, "t")
            set_text(node, text[start:end])
            atom.first.addprevious(node)
            yield replace(atom, prose=atom.prose[start:end], first=node, last=node)
        remove(atom.first)


def _change(
    before: Atom | None,
    deleted: Sequence[Atom],
    after: Atom,
    insertions: Sequence[Insertion],
    surgeon: Surgeon,
) -> list[Node]:
    """Delete and insert. Return a cursor for each split that is still to be made."""
    gone = {atom: surgeon.delete(atom.first) for atom in deleted if atom.prose != PARAGRAPH}
    places = list(_places(before, deleted, after, gone))
    cursors: dict[int, Node] = {}
    splits, at = [], 0
    for index, insertion in enumerate(insertions):
        style = insertion.style
        if insertion.text == PARAGRAPH:
            later = (other.style for other in insertions[index:] if other.text != PARAGRAPH)
            style = next(later, style - _links(style))
        at = min(range(at, len(places)), key=lambda i: _misfit(places[i], style))
        last = _end_of_deletion(places, at)
        if last not in cursors:
            cursors[last] = _cursor(places[last], surgeon)
        if insertion.text == PARAGRAPH:
            splits.append(make(cursors[last], "cursor"))
            cursors[last].addprevious(splits[-1])
        else:
            surgeon.insert(cursors[last], insertion.text, _formatting(places[at], style, surgeon))
    for node in (*gone.values(), *cursors.values()):
        _release_controls(node)
    for cursor in cursors.values():
        remove(cursor)
    surgeon.sweep(gone.values())
    return splits


def _places(
    before: Atom | None, deleted: Sequence[Atom], after: Atom, gone: dict[Atom, Node]
) -> Iterator[_Place]:
    """In reading order. At the edge of a link there is one place inside it and one outside."""
    for atom, following in pairwise([before, *deleted, after]):
        assert following is not None
        link = atom.link if atom else None
        if atom and atom.prose != PARAGRAPH:
            yield _Place(gone.get(atom, atom.last), "after", atom, atom.style, atom in gone)
        if atom and link and link is not following.link and _beside(link.last, atom):
            yield _Place(link.last, "after", atom, atom.style - _links(atom.style))
        if (
            following.link
            and following.link is not link
            and _beside(following.link.first, following)
        ):
            style = following.style - _links(following.style)
            yield _Place(following.link.first, "before", following, style)
    if after.prose == PARAGRAPH:
        model = deleted[-1] if deleted else before or after
        yield _Place(after.first, "inside", model, frozenset())
    else:
        yield _Place(after.first, "before", after, after.style)


def _beside(node: Node, atom: Atom) -> bool:
    """Whether the end of an atom's link is in the atom's own paragraph. A field's may not be."""
    return enclosing(node, "p") is enclosing(atom.first, "p")


def _links(style: Style) -> Style:
    return frozenset(mark for mark in style if mark[0] == "link")


def _misfit(place: _Place, style: Style) -> tuple[bool, int, bool]:
    return _links(place.style) != _links(style), len(place.style ^ style), not place.replacing


def _end_of_deletion(places: Sequence[_Place], at: int) -> int:
    """A reviewer should see the whole deletion first, and then what replaces it."""
    while places[at].replacing and places[at + 1].replacing:
        at += 1
    return at


def _cursor(place: _Place, surgeon: Surgeon) -> Node:
    cursor = make(enclosing(place.node, "p") if place.side != "inside" else place.node, "cursor")
    if place.side == "inside":
        place.node.append(cursor)
    elif place.side == "before":
        surgeon.starting_at(place.node).addprevious(cursor)
    else:
        surgeon.ending_at(place.node).addnext(cursor)
    # Untracked, a replacement stays in the insertion that held its word, which then survives.
    while name(parent(cursor)) in REVISIONS and (surgeon.tracking or not place.replacing):
        surgeon.lift(cursor)
    return cursor


def _formatting(place: _Place, style: Style, surgeon: Surgeon) -> Node | None:
    """The model's run properties, less the marks that the new text should not have."""
    model = place.model
    holder = find(model.first, "pPr") if model.prose == PARAGRAPH else parent(model.first)
    if (properties := find(holder, "rPr")) is None:
        return None
    properties = surgeon.copy(properties)
    surplus = [tag for kind, _ in model.style - style for tag in _SETTINGS[kind]]
    if model.protected:
        surplus.append("vertAlign")
    if model.prose == PARAGRAPH:
        surplus += [*TOGGLES, "vertAlign", "vanish"]
    for tag in (*surplus, *(["rStyle"] if surplus else []), *REVISIONS, "rPrChange"):
        remove(find(properties, tag))
    return properties


def _release_controls(node: Node) -> None:
    """Word would overwrite an edit in a content control that is bound to data or shows a prompt."""
    for control in node.iterancestors("{*}sdt"):
        remove(find(control, "sdtPr", "dataBinding"))
        remove(find(control, "sdtPr", "showingPlcHdr"))
