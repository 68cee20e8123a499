"""Give the runs of edited paragraphs the emphasis and links that their blocks have."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from simplifier.formats.blocks import Style, styles_of
from simplifier.formats.word.atoms import Atom, Link, Paragraph, cut
from simplifier.formats.word.fields import link_field
from simplifier.formats.word.nodes import Node, enclosing, get, name, parent, remove, unwrap
from simplifier.formats.word.properties import (
    SETTINGS,
    clear,
    emphasis_in,
    properties_of,
    set_emphasis,
    set_property,
)
from simplifier.formats.word.run_editor import RunEditor
from simplifier.formats.word.styles import Styles


@dataclass(frozen=True, slots=True)
class Marker:
    editor: RunEditor
    styles: Styles

    def mark(self, changed: Sequence[Paragraph], others: Sequence[Paragraph]) -> None:
        """A link that loses any of its text is deleted, and made again where it is still wanted.

        It may reach into ``others``.
        """
        broken = {
            atom.link: None
            for paragraph in changed
            for atom, style in _styled(paragraph)
            if atom.link and _href(style) != atom.link.href
        }
        for link in broken:
            self._unlink(link)
        reached = [p for p in others if broken and any(atom.link in broken for atom in p.atoms)]
        for paragraph in (*changed, *reached):
            styled = _styled(paragraph)
            for (kept, href), stretch in groupby(
                styled, lambda pair: (pair[0].link and pair[0].link not in broken, _href(pair[1]))
            ):
                if not kept:
                    self._link([atom for atom, _ in stretch], href)
            for atom, style in styled:
                self._emphasise(atom, style)

    def drop_emptied(self, before: Sequence[Paragraph], after: Sequence[Paragraph]) -> None:
        """A link that is a field would keep its address, unseen, when all its text has gone."""
        kept = set(_links(after))
        for link in dict.fromkeys(_links(before)):
            if link not in kept and name(link.first) == "fldChar":
                self._unlink(link)

    def _unlink(self, link: Link) -> None:
        codes = link.codes
        if name(link.first) != "fldChar":  # An element cannot be tracked, but the same field can.
            codes = []
            for element in self.editor.halves(link.first):
                *opening, closing = runs = link_field(element, link.href, get(element, "tooltip"))
                element[:] = [*opening, *element, closing]
                unwrap(element)
                codes += [run[0] for run in runs]
        for node in codes:
            self.editor.delete(node)

    def _link(self, atoms: Sequence[Atom], href: str | None) -> None:
        if href is not None:
            *opening, closing = link_field(enclosing(atoms[0].first, "p"), href)
            self._insert(self.editor.cursor(atoms[0].first, "before"), opening)
            self._insert(self.editor.cursor(atoms[-1].last, "after"), [closing])
        for atom in atoms:
            if atom.protected or (atom.link is None) == (href is None):
                continue
            properties = self._formatting(atom.first)
            clear(properties, "rStyle", *SETTINGS["link"])
            if href is not None:
                set_property(properties, "rStyle", self.styles.built_in("Hyperlink"))

    def _insert(self, cursor: Node, runs: Sequence[Node]) -> None:
        for run in runs:
            self.editor.insert(cursor, run)
        remove(cursor)

    def _emphasise(self, atom: Atom, style: Style) -> None:
        wanted = emphasis_in(style)
        if atom.protected and wanted == emphasis_in(atom.style):
            return
        for node in list(_contents(atom)):
            present = emphasis_in(self.styles.run(parent(node))[0])
            differing = present ^ wanted
            differing -= {"underline"} if _href(style) is not None else set()
            differing -= {"superscript"} if atom.protected else set()
            if differing:
                run = parent(self._formatting(node))
                set_emphasis(run, differing & wanted, differing & present, self.styles)

    def _formatting(self, node: Node) -> Node:
        """The properties of this node's text alone, ready to be changed."""
        properties = properties_of(self.editor.alone(node))
        self.editor.revisions.before_formatting(properties)
        return properties


def _styled(paragraph: Paragraph) -> list[tuple[Atom, Style]]:
    """Each atom with the style that it should have. Atoms are cut so that there is only one."""
    block = paragraph.block
    if not block.editable:
        return []
    edges = (at for mark in block.marks for at in (mark.start, mark.end))
    paragraph.atoms = list(cut(paragraph.atoms, edges))
    styles, position, styled = styles_of(block), 0, []
    for atom in paragraph.atoms:
        styled.append((atom, styles[position]))
        position += len(atom.prose)
    return styled


def _links(paragraphs: Sequence[Paragraph]) -> Iterator[Link]:
    copies = (copy for paragraph in paragraphs for copy in paragraph.copies)
    return (atom.link for copy in copies for atom in copy.atoms if atom.link)


def _href(style: Style) -> str | None:
    return next((href for kind, href in style if kind == "link"), None)


def _contents(atom: Atom) -> Iterator[Node]:
    """What an atom has in runs: one node, or each piece of a field."""
    if name(atom.first) == "fldSimple":
        yield from atom.first.iter("{*}t")
    elif atom.first is not atom.last:
        inside = False
        for node in enclosing(atom.first, "p").iter("{*}fldChar", "{*}instrText", "{*}t"):
            if inside := inside or node is atom.first:
                yield node
            if node is atom.last:
                return
    elif name(parent(atom.first)) == "r":
        yield atom.first
