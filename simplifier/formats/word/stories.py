"""Walk a Word document's stories: the body, text boxes, notes, headers and footers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from simplifier.formats.blocks import OBJECT, Block, Cell, Part, Protected, marks_of
from simplifier.formats.tables import span
from simplifier.formats.word.atoms import Atom, Paragraph
from simplifier.formats.word.nodes import Node, children, find, get, is_on, name
from simplifier.formats.word.package import Package, damaged
from simplifier.formats.word.runs import WRAPPERS, Gathered, RunReader
from simplifier.formats.word.styles import Styles

_NOT_READ = {
    "comments": "Comments were kept, but not analysed.",
    "chart": "The text in charts was kept, but not analysed.",
    "diagramData": "The text in SmartArt was kept, but not analysed.",
    "aFChunk": "A file embedded in the document was kept, but not analysed.",
}
_BETWEEN_PARAGRAPHS = ("bookmarkStart", "bookmarkEnd", "proofErr")
_NOTES: tuple[Part, ...] = ("footnote", "endnote")
_MARGINS: tuple[Part, ...] = ("header", "footer")


class Stories:
    def __init__(self, package: Package, styles: Styles) -> None:
        self._package = package
        self._main = package.main
        self._styles = styles
        self._relations = cache(package.relations)
        self._gathered = Gathered()
        self._tables = count()
        self._boxes_read = 0

    @property
    def notices(self) -> list[str]:
        kinds = {relation.kind for relation in self._relations(self._main).values()}
        if find(self._package.related("comments"), "comment") is None:
            kinds.discard("comments")
        unread = [notice for kind, notice in _NOT_READ.items() if kind in kinds]
        return unread + sorted(self._gathered.notices)

    def paragraphs(self) -> Iterator[Paragraph]:
        body = find(self._package.xml(self._main), "body")
        if body is None:
            raise damaged()
        yield from self._story(self._main, body, "body", "")
        yield from self._text_boxes()
        for kind in _NOTES:
            for part in self._package.parts(self._main, f"{kind}s"):
                notes = {get(note, "id"): note for note in children(self._package.xml(part))}
                for key, number in list(self._gathered.notes.get(kind, {}).items()):
                    if key in notes:
                        yield from self._story(part, notes[key], kind, number)
        for kind in _MARGINS:
            for index, part in enumerate(self._package.parts(self._main, kind), 1):
                yield from self._story(part, self._package.xml(part), kind, str(index))
        yield from self._text_boxes()

    def _text_boxes(self) -> Iterator[Paragraph]:
        while self._boxes_read < len(self._gathered.boxes):
            part, box, twin = self._gathered.boxes[self._boxes_read]
            self._boxes_read += 1
            paragraphs = self._story(part, box, "textbox", str(self._boxes_read))
            if twin is not None:
                runs = RunReader(part, twin, self._relations(part), self._styles, Gathered())
                twins = list(self._contents(part, twin, Block("", ""), runs))
                if _outline(twins) == _outline(paragraphs):
                    for paragraph, copy in zip(paragraphs, twins, strict=True):
                        paragraph.twin = copy
            yield from paragraphs

    def _story(self, part: str, container: Node, kind: Part, note: str) -> list[Paragraph]:
        runs = RunReader(part, container, self._relations(part), self._styles, self._gathered)
        paragraphs = []
        for paragraph in self._contents(part, container, Block("", "", part=kind, note=note), runs):
            self._gathered.tally.add(paragraph.block.text)
            paragraphs.append(paragraph)
        return paragraphs if any(p.block.text.strip() for p in paragraphs) else []

    def _contents(
        self, part: str, container: Node, around: Block, runs: RunReader
    ) -> Iterator[Paragraph]:
        previous = None
        atoms: list[Atom] = []
        editable = True
        for node in children(container):
            kind = name(node)
            if kind == "p":
                found, clear = runs.read(node, around.note)
                atoms += found
                editable &= clear
                # A paragraph whose mark is tracked as deleted runs on into the next one.
                deleted = deletion_of(node) is not None
                if deleted and (next_paragraph(node) is not None or not atoms):
                    continue
                block = _block(self._styles.shape(node, around), atoms, editable)
                if previous and find(previous.node, "pPr", "sectPr") is None:
                    block = replace(block, joinable=_can_join(previous.block, block))
                previous = Paragraph(block, atoms, node, part)
                atoms, editable = [], True
                yield previous
            elif kind not in _BETWEEN_PARAGRAPHS:
                previous = None
                if kind == "tbl":
                    for cell, content in _cells(node, next(self._tables)):
                        inside = replace(around, cells=(*around.cells, cell))
                        yield from self._contents(part, content, inside, runs)
                elif kind in WRAPPERS:
                    yield from self._contents(part, node, around, runs)
                elif kind in ("AlternateContent", "oMathPara", "oMath"):
                    self._gathered.notices.add("An object between paragraphs was not analysed.")


def next_paragraph(paragraph: Node) -> Node | None:
    """The paragraph that this one would run on into."""
    siblings = paragraph.itersiblings("{*}*")
    following = next((n for n in siblings if name(n) not in _BETWEEN_PARAGRAPHS), None)
    return following if name(following) == "p" else None


def _outline(paragraphs: Sequence[Paragraph]) -> list[tuple[str, bool, bool]]:
    return [(p.block.text, p.block.editable, p.block.joinable) for p in paragraphs]


def deletion_of(paragraph: Node) -> Node | None:
    """The revision, if any, that deletes a paragraph's mark."""
    mark = find(paragraph, "pPr", "rPr")
    return deletion if (deletion := find(mark, "del")) is not None else find(mark, "moveFrom")


def _can_join(first: Block, second: Block) -> bool:
    return first.splittable and second.splittable and first.quoted == second.quoted


def _block(shape: Block, atoms: Sequence[Atom], editable: bool) -> Block:
    if shape.kind == "code":
        code = "".join(atom.protected.label if atom.protected else atom.prose for atom in atoms)
        objects = (Protected("code", code),)
        return replace(shape, text=OBJECT, objects=objects, editable=False, splittable=False)
    return replace(
        shape,
        text="".join(atom.prose for atom in atoms),
        marks=marks_of((atom.prose, atom.style) for atom in atoms),
        objects=tuple(atom.protected for atom in atoms if atom.protected),
        editable=editable,
        splittable=editable,
    )


def _unwrapped(container: Node, local: str) -> Iterator[Node]:
    for node in children(container):
        if name(node) == local:
            yield node
        elif name(node) in WRAPPERS:
            yield from _unwrapped(node, local)


def _cells(table: Node, number: int) -> list[tuple[Cell, Node]]:
    """Each cell once, however many rows and columns it is merged across."""
    cells: list[tuple[Cell, Node]] = []
    merging: dict[int, int] = {}
    rows = (row for row in _unwrapped(table, "tr") if find(row, "trPr", "del") is None)
    for index, row in enumerate(rows):
        skipped = get(find(row, "trPr", "gridBefore"))
        column = span(skipped) if skipped not in ("", "0") else 0
        header = is_on(find(row, "trPr", "tblHeader"))
        above, merging = merging, {}
        for node in _unwrapped(row, "tc"):
            merge, columns = find(node, "tcPr", "vMerge"), span(get(find(node, "tcPr", "gridSpan")))
            if merge is not None and get(merge) != "restart" and column in above:
                merging[column] = above[column]
                cell, content = cells[above[column]]
                cells[above[column]] = replace(cell, rows=cell.rows + 1), content
            else:
                if merge is not None:
                    merging[column] = len(cells)
                cells.append((Cell(number, index, column, 1, columns, header), node))
            column += columns
    return cells
