"""A Word file's comments, as threads that are anchored in its blocks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from lxml import etree

from simplifier.formats.comments import Anchor, Thread
from simplifier.formats.source import Placed
from simplifier.formats.word.atoms import Paragraph
from simplifier.formats.word.comment_parts import CommentParts
from simplifier.formats.word.nodes import Node, get, name
from simplifier.formats.word.package import Package

_Position = tuple[int, int]
"""The index of a paragraph, and an offset in it."""


def read_threads(
    package: Package, paragraphs: Sequence[Paragraph], placed: Sequence[Placed]
) -> list[Thread]:
    """In reading order. A comment that is attached to nothing is left out, as Word hides it too."""
    parts = CommentParts(package)
    if not parts.comments:
        return []
    markers: dict[tuple[str, str], _Position] = {}
    for marker, position in _markers(package, paragraphs):
        markers.setdefault((name(marker), get(marker, "id")), position)
    stretches = defaultdict(list)
    for place in placed:
        stretches[place.paragraph].append(place)

    def in_block(position: _Position) -> tuple[str, int]:
        place = [p for p in stretches[position[0]] if p.start <= position[1]][-1]
        return place.block.id, min(position[1] - place.start, len(place.block.text))

    found = []
    for key, replies in parts.threads().items():
        kinds = ("commentRangeStart", "commentRangeEnd", "commentReference")
        if positions := [markers[kind, key] for kind in kinds if (kind, key) in markers][:2]:
            anchor = Anchor(*in_block(positions[0]), *in_block(max(positions)))
            answers = tuple(map(parts.read, replies))
            thread = Thread(anchor, parts.read(key), answers, parts.is_resolved(key))
            found.append((positions[0], thread))
    return [thread for _, thread in sorted(found, key=lambda pair: pair[0])]


def _markers(package: Package, paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Node, _Position]]:
    reached: dict[Node, _Position] = {}
    for index, paragraph in enumerate(paragraphs):
        offset = 0
        for atom in paragraph.atoms:
            reached[atom.last] = index, (offset := offset + len(atom.prose))
        first = paragraph.atoms[0].first if paragraph.atoms else paragraph.node
        opening = first if name(first) == "p" else next(first.iterancestors("{*}p"))
        reached[opening] = index, 0

    for part in package.stories:
        position: _Position | None = None
        outer: list[_Position | None] = []
        waiting: list[Node] = []  # Those that stand before the paragraph that they belong to.
        for event, node in etree.iterwalk(package.xml(part), ("start", "end")):
            kind = name(node)
            if kind == "txbxContent":
                if event == "start":
                    outer.append(position)
                else:
                    position = outer.pop()
            elif node in reached and (event == "start") == (kind == "p"):
                position = reached[node]
                yield from ((marker, position) for marker in waiting)
                waiting = []
            elif event == "start" and kind.startswith(("commentRange", "commentReference")):
                between = next(node.iterancestors("{*}p"), None) is None
                if position is None or (between and kind == "commentRangeStart"):
                    waiting.append(node)
                else:
                    yield node, position
