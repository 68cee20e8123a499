"""A Word paragraph as atoms: pieces of prose, each tied to the XML that holds it."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.formats.blocks import Block, Protected, Style
from simplifier.formats.word.nodes import Node


@dataclass(slots=True, eq=False)
class Link:
    """From its first node to its last: one element, or the two ends of a field."""

    href: str
    first: Node
    last: Node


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
