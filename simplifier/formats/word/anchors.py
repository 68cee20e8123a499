"""Find in Word's XML the stretch of edited text that a comment is about."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.formats.blocks import OBJECT
from simplifier.formats.comments import Anchor
from simplifier.formats.composition import Composition
from simplifier.formats.word.atoms import Paragraph, cut
from simplifier.formats.word.controls import single_value_control
from simplifier.formats.word.nodes import Node, find, make
from simplifier.formats.word.run_editor import RunEditor

_NO_COMMENTS = {"header": "the header", "footer": "the footer", "textbox": "a text box"}
_LONGEST_QUOTATION = 200


@dataclass(frozen=True, slots=True)
class Span:
    """Between two cursors. ``preface`` says what is meant, if a comment cannot stand there."""

    part: str
    start: Node
    end: Node
    preface: str = ""


@dataclass(frozen=True, slots=True)
class Anchors:
    """``paragraphs`` are those of the composition, in the file."""

    composition: Composition
    paragraphs: Sequence[Paragraph]
    editor: RunEditor

    def locate(self, anchor: Anchor) -> Span:
        (first, start), (last, end) = sorted(
            self.composition.place(*place)
            for place in ((anchor.block, anchor.start), (anchor.last, anchor.end))
        )
        opening, closing = self.paragraphs[first], self.paragraphs[last]
        if (opening.block.part, opening.block.note) != (closing.block.part, closing.block.note):
            closing, end = opening, len(opening.block.text)
        if place := _NO_COMMENTS.get(opening.block.part):
            quoted = opening.block.text[start : end if closing is opening else None]
            quoted = quoted.replace(OBJECT, "…")[:_LONGEST_QUOTATION]
            return self._elsewhere(opening, f"On “{quoted}” in {place}: " if quoted else "")
        empty = (first, start) == (last, end)
        cursor = self._cursor(opening, start, after=False)
        if empty:
            cursor.addnext(twin := make(cursor, "cursor"))
            return Span(opening.part, cursor, twin)
        return Span(opening.part, cursor, self._cursor(closing, end, after=True))

    def _elsewhere(self, paragraph: Paragraph, preface: str) -> Span:
        """Word shows no comment in a margin or a text box: use the box's place, or the top."""
        home = self.paragraphs[0]
        hosts = list(paragraph.node.iterancestors("{*}p")) if paragraph.part == home.part else []
        node = hosts[-1] if hosts else home.node
        return Span(home.part, _first_in(node), self.editor.cursor(node, "inside"), preface)

    def _cursor(self, paragraph: Paragraph, offset: int, after: bool) -> Node:
        """``after`` puts it with the text before the offset, and not with the text after it."""
        if not paragraph.block.editable or not paragraph.atoms:
            node = paragraph.node
            cursor = self.editor.cursor(node, "inside") if after else _first_in(node)
        else:
            paragraph.atoms = atoms = list(cut(paragraph.atoms, [offset]))
            index = position = 0
            while position < offset:
                index, position = index + 1, position + len(atoms[index].prose)
            if index == len(atoms) or (after and index):
                cursor = self.editor.cursor(atoms[index - 1].last, "after")
            else:
                cursor = self.editor.cursor(atoms[index].first, "before")
        if (control := single_value_control(cursor)) is not None:
            (control.addnext if after else control.addprevious)(cursor)
        return cursor


def _first_in(paragraph: Node) -> Node:
    paragraph.insert(int(find(paragraph, "pPr") is not None), cursor := make(paragraph, "cursor"))
    return cursor
