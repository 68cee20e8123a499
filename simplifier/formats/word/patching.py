"""Make a patch's changes to the text of Word paragraphs."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from simplifier.formats.blocks import PARAGRAPH, Style
from simplifier.formats.changes import Insertion, Patch
from simplifier.formats.word.atoms import Atom, Paragraph, cut
from simplifier.formats.word.controls import allow_line_breaks, release_controls
from simplifier.formats.word.nodes import Node, enclosing, find, make, name, parent, remove
from simplifier.formats.word.properties import SETTINGS
from simplifier.formats.word.revisions import REVISIONS
from simplifier.formats.word.run_editor import RunEditor, Side, new_run
from simplifier.formats.word.styles import TOGGLES


@dataclass(frozen=True, slots=True)
class _Place:
    """Somewhere that new text could go: beside ``node``, formatted like ``model``."""

    node: Node
    side: Side
    model: Atom
    style: Style
    replacing: bool = False


def patch_paragraphs(
    paragraphs: Sequence[Paragraph], patch: Patch, editor: RunEditor
) -> list[Paragraph]:
    """Return the paragraphs that result. Their text is right, but not yet their shape or marks."""
    atoms = [a for p in paragraphs for a in (*p.atoms, Atom(PARAGRAPH, p.node, p.node))]
    pending = deque(cut(atoms, (at for c in patch.changes for at in (c.start, c.end))))
    edited: list[Atom] = []
    joins: list[Node] = []
    position, before = 0, None
    for change in patch.changes:
        deleted = []
        while position < change.end:
            atom = pending.popleft()
            if position < change.start:
                edited.append(before := atom)
            else:
                deleted.append(atom)
            position += len(atom.prose)
        joins += [atom.first for atom in deleted if atom.prose == PARAGRAPH]
        edited += _change(before, deleted, pending[0], change.insertions, editor)

    results: list[Paragraph] = []
    content: list[Atom] = []
    for atom in (*edited, *pending):
        if atom.prose == PARAGRAPH:
            node = atom.first if name(atom.first) == "p" else editor.split(atom.first)
            results.append(Paragraph(patch.blocks[len(results)], content, node, paragraphs[0].part))
            content = []
        else:
            content.append(atom)
    for node in joins:
        editor.join(node)
    return results


def _change(
    before: Atom | None,
    deleted: Sequence[Atom],
    after: Atom,
    insertions: Sequence[Insertion],
    editor: RunEditor,
) -> list[Atom]:
    """Delete and insert. Among the new atoms is a cursor for each split that is yet to be made."""
    gone = {atom: editor.delete(atom.first) for atom in deleted if atom.prose != PARAGRAPH}
    places = list(_places(before, deleted, after, gone))
    cursors: dict[int, Node] = {}
    inserted, at = [], 0
    for index, insertion in enumerate(insertions):
        style = insertion.style
        if insertion.text == PARAGRAPH:
            later = (other.style for other in insertions[index:] if other.text != PARAGRAPH)
            style = next(later, style - _links(style))
        at = min(range(at, len(places)), key=lambda i: _misfit(places[i], style))
        last = _end_of_deletion(places, at)
        if last not in cursors:
            cursors[last] = editor.cursor(places[last].node, places[last].side)
        if insertion.text == PARAGRAPH:
            cursors[last].addprevious(split := make(cursors[last], "cursor"))
            inserted.append(Atom(PARAGRAPH, split, split))
            continue
        run, atoms = new_run(cursors[last], insertion.text, _formatting(places[at], style, editor))
        editor.insert(cursors[last], run)
        link = places[last].model.link if _links(places[last].style) else None
        inserted += [replace(atom, link=link) for atom in atoms]
        if "\n" in insertion.text:
            allow_line_breaks(run)
    for node in (*gone.values(), *cursors.values()):
        release_controls(node)
    for cursor in cursors.values():
        remove(cursor)
    return inserted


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


def _formatting(place: _Place, style: Style, editor: RunEditor) -> Node | None:
    """The model's run properties, less the marks that the new text should not have."""
    model = place.model
    holder = find(model.first, "pPr") if model.prose == PARAGRAPH else parent(model.first)
    if (properties := find(holder, "rPr")) is None:
        return None
    properties = editor.revisions.copy(properties)
    surplus = [tag for kind, _ in model.style - style for tag in SETTINGS[kind]]
    if model.protected:
        surplus += ["vertAlign"]
    if model.prose == PARAGRAPH:
        surplus += [*TOGGLES, "vertAlign", "vanish"]
    for tag in (*surplus, *(["rStyle"] if surplus else []), *REVISIONS, "rPrChange"):
        remove(find(properties, tag))
    return properties
