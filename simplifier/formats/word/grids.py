"""A new Word table, from the places of its cells."""

from collections import defaultdict
from collections.abc import Sequence

from simplifier.formats.blocks import Cell
from simplifier.formats.word.nodes import Node, add
from simplifier.formats.word.parts import fragment

_WIDTH = 9000
"""In twentieths of a point: the text's width on A4 or Letter paper."""
_LINES = "".join(
    f'<{edge} val="single" sz="4" color="A0A0A0"/>'
    for edge in ("top", "left", "bottom", "right", "insideH", "insideV")
)


def add_table(container: Node, cells: Sequence[Cell]) -> dict[Cell, Node]:
    """Return the element of each cell, still without its paragraphs."""
    table = add(container, "tbl")
    properties = f'<tblPr><tblW w="5000" type="pct"/><tblBorders>{_LINES}</tblBorders></tblPr>'
    table.append(fragment(table, properties))
    columns, grid = max(cell.column + cell.columns for cell in cells), add(table, "tblGrid")
    for _ in range(columns):
        add(grid, "gridCol", w=str(_WIDTH // columns))
    rows = defaultdict(list)
    for cell in cells:
        rows[cell.row].append(cell)

    made: dict[Cell, Node] = {}
    reaching: list[Cell] = []
    for number, own in rows.items():
        row, column = add(table, "tr"), 0
        if all(cell.header for cell in own):
            add(add(row, "trPr"), "tblHeader")
        reaching = [cell for cell in reaching if cell.row + cell.rows > number] + own
        for cell in sorted(reaching, key=lambda cell: cell.column):
            if cell.column > column:
                add(_add_cell(row, cell.column - column), "p")
            node, column = _add_cell(row, cell.columns), cell.column + cell.columns
            if cell.rows > 1:
                add(node[0], "vMerge", val="continue" if cell in made else "restart")
            if made.setdefault(cell, node) is not node:
                add(node, "p")
    return made


def _add_cell(row: Node, columns: int) -> Node:
    cell = add(row, "tc")
    add(add(cell, "tcPr"), "gridSpan", val=str(columns))
    return cell
