"""Make Word's paragraphs headings, items, quotations or body text, in the file's own styles."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from simplifier.formats.blocks import Block, Numbering
from simplifier.formats.numbering import depth_in
from simplifier.formats.word.atoms import Paragraph
from simplifier.formats.word.nodes import Node, add, enclosing, find, get, name, parent
from simplifier.formats.word.properties import clear, properties_of, set_property
from simplifier.formats.word.revisions import Revisions
from simplifier.formats.word.stories import deletion_of, next_paragraph
from simplifier.formats.word.styles import Styles

_NOT_LAYOUT = ("rPr", "sectPr", "pPrChange")
_TYPEFACE = ("rFonts", "sz", "szCs", "color")
_PLAIN = Block("", "")


class Restyler:
    """It learns the file's habits from its ``original`` paragraphs. It is used in reading order.

    With no ``revisions``, the changes are not tracked.
    """

    def __init__(
        self, original: Sequence[Paragraph], styles: Styles, revisions: Revisions | None
    ) -> None:
        self._styles, self._lists, self._revisions = styles, styles.lists, revisions
        self._title, self._normal = styles.named("Title"), styles.named("Normal")
        self._habits: dict[object, Counter[str]] = defaultdict(Counter)
        self._bullets: Counter[str] = Counter()
        for paragraph in original:
            block, node = paragraph.block, paragraph.node
            if block.text and (block.kind == "quote" or not block.quoted):
                self._habits[_role(block)][_style(node)] += 1
            if block.kind == "item" and not block.ordered:
                self._bullets[styles.list_of(node)[0]] += 1

    def restyle(self, paragraph: Paragraph, numbering: Numbering | None) -> None:
        """Give a paragraph the shape of its block, and its place in a list."""
        node, block = paragraph.node, paragraph.block
        if not block.editable:
            return
        self._follow_join(paragraph)
        present = self._styles.shape(node, _PLAIN)
        own = self._styles.list_of(node)
        if changed := not _same(present, block):
            properties = self._layout(node)
            style = self._choose(block, present, _style(node))
            clear(properties, "pStyle", "numPr", "ind", "outlineLvl")
            if style:
                set_property(properties, "pStyle", style)
            if present.kind != block.kind and "heading" in (present.kind, block.kind):
                self._reset_typeface(paragraph)
        if numbering and (block.ordered or block.kind == "heading"):
            self._enlist(node, self._lists.key_of(numbering), depth_in(numbering, block))
        elif changed and block.kind == "item":
            self._enlist(node, self._bullet_list(node, block.level, own[0]), block.level)
        elif block.kind == "heading" and self._styles.shape(node, _PLAIN).numbering:
            self._enlist(node, "0", 1)  # The page showed no number, and later ones must not move.

    def _layout(self, node: Node) -> Node:
        """A paragraph's or a run's properties, ready to be changed."""
        properties = properties_of(node)
        if self._revisions:
            self._revisions.before_formatting(properties)
        return properties

    def _follow_join(self, paragraph: Paragraph) -> None:
        """Word keeps the layout of the last of joined paragraphs. It should be the first's."""
        if not paragraph.atoms or not self._revisions:
            return
        node, ours = paragraph.node, self._revisions.ours
        first: Node | None = enclosing(paragraph.atoms[0].first, "p")
        while first is not None and first is not node and deletion_of(first) not in ours:
            first = next_paragraph(first)
        if first is None or _settings(first) == _settings(node):
            return
        fit = [_same(self._styles.shape(p, _PLAIN), paragraph.block) for p in (first, node)]
        if fit != [False, True]:
            properties = self._layout(node)
            layout = [self._revisions.copy(n) for n in _layout_of(first)]
            properties[:] = layout + [n for n in properties if name(n) in _NOT_LAYOUT]

    def _choose(self, block: Block, present: Block, own: str) -> str:
        """The style that the file most often uses for the purpose, or else Word's own."""
        plain = self._styles.shape_in(own).kind == "paragraph"
        if block.kind == "item" and present.kind == "item" and plain:
            return own
        for style, _ in self._habits[_role(block)].most_common():
            alone = self._styles.shape_in(style)
            fits = _same(alone, block) or (block.kind == "item" and alone.kind == "paragraph")
            if fits and style != self._title:
                return style
        if block.kind == "heading":
            return self._styles.built_in(f"heading {block.level}")
        if block.kind == "quote":
            return self._styles.built_in("Quote")
        if block.kind != "item":
            return ""
        if own and plain and own != self._normal:
            return own  # As in Word: the text of a table or a note keeps its typeface.
        label = "List Number" if block.ordered else "List Bullet"
        listed = self._styles.named(label if block.level == 1 else f"{label} {block.level}")
        return listed or self._styles.built_in("List Paragraph")

    def _bullet_list(self, node: Node, depth: int, own: str) -> str:
        """The paragraph's own list, a neighbour's, its style's or the file's usual one."""
        beside = (next(node.itersiblings("{*}p", preceding=back), None) for back in (True, False))
        offered = (
            own,
            *(self._styles.list_of(other)[0] for other in beside if other is not None),
            self._styles.list_of(node)[0],
            *(key for key, _ in self._bullets.most_common(5)),
        )
        fitting = (key for key in offered if self._lists.has_bullet(key, depth))
        return next(fitting, "") or self._lists.new_bullets

    def _enlist(self, node: Node, key: str, depth: int) -> None:
        if self._styles.list_of(node) != (key, depth):
            membership = set_property(self._layout(node), "numPr")
            add(membership, "ilvl", val=str(depth - 1))
            add(membership, "numId", val=key)

    def _reset_typeface(self, paragraph: Paragraph) -> None:
        """A typeface that was set by hand on every run would hide the new style's."""
        runs = dict.fromkeys(parent(atom.first) for atom in paragraph.atoms if not atom.protected)
        shared = [s for s in _TYPEFACE if all(find(run, "rPr", s) is not None for run in runs)]
        for run in runs if shared else ():
            clear(self._layout(run), *shared)


def _same(present: Block, wanted: Block) -> bool:
    """Word has no paragraph that continues an item, so only a heading's or item's level counts."""
    if wanted.kind in ("heading", "item"):
        return present.shape == wanted.shape
    return present.kind == wanted.kind


def _role(block: Block) -> object:
    return block.shape, block.kind != "heading" and (block.part, bool(block.cells))


def _style(paragraph: Node) -> str:
    return get(find(paragraph, "pPr", "pStyle"))


def _layout_of(paragraph: Node) -> list[Node]:
    properties = find(paragraph, "pPr")
    return [] if properties is None else [n for n in properties if name(n) not in _NOT_LAYOUT]


def _settings(paragraph: Node) -> list[object]:
    return [(n.tag, sorted(n.items())) for setting in _layout_of(paragraph) for n in setting.iter()]
