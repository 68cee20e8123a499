"""A Word paragraph as atoms: pieces of prose, each tied to the XML that holds it."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from simplifier.formats.blocks import Block, Protected, Style
from simplifier.formats.word.nodes import Node, make, remove, set_text


@dataclass(slots=True, eq=False)
class Link:
    """From its first node to its last: one element, or the two ends of a field.

    ``codes`` has a field's characters and instructions.
    """

    href: str
    first: Node
    last: Node
    codes: list[Node] = field(default_factory=list)


@dataclass(frozen=True, slots=True, eq=False)
class Atom:
    """``first`` and ``last`` are the same node, unless the atom is a field."""

    prose: str
    first: Node
    last: Node
    style: Style = frozenset()
    link: Link | None = None
    protected: Protected | None = None


@dataclass(slots=True)
class Paragraph:
    """``node`` is the element that holds the paragraph's mark, in the package's ``part``.

    A text box is stored twice, for new and old readers. ``twin`` is the second copy.
    """

    block: Block
    atoms: Sequence[Atom]
    node: Node
    part: str
    twin: "Paragraph | None" = None

    @property
    def copies(self) -> "list[Paragraph]":
        return [self, self.twin] if self.twin else [self]


def cut(atoms: Iterable[Atom], offsets: Iterable[int]) -> Iterator[Atom]:
    """Divide text elements, so that each of the offsets falls between atoms."""
    position, cuts = 0, deque(sorted(offsets))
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
