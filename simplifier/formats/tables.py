"""Give each cell its place in a table, in reading order."""

from collections.abc import Iterator

from simplifier.formats.blocks import Cell

_WIDEST_SPAN = 100


class Table:
    def __init__(self, numbers: Iterator[int]) -> None:
        self._number = next(numbers)
        self._row, self._column = -1, 0
        self._taken_until: dict[int, int] = {}

    def next_row(self) -> None:
        self._row, self._column = self._row + 1, 0

    def next_cell(self, rows: int = 1, columns: int = 1, header: bool = False) -> Cell:
        """The next free place in the row, past any cell that reaches down from above."""
        self._row = max(self._row, 0)
        while self._taken_until.get(self._column, 0) > self._row:
            self._column += 1
        cell = Cell(self._number, self._row, self._column, rows, columns, header)
        self._column += columns
        if rows > 1 and cell.column < _WIDEST_SPAN:
            self._taken_until |= dict.fromkeys(range(cell.column, self._column), self._row + rows)
        return cell


def span(value: str | None) -> int:
    """A count of rows or columns as a file gives it, which may be missing or nonsense."""
    digits = (value or "").strip()[:6]
    return min(max(int(digits), 1), _WIDEST_SPAN) if digits.isdecimal() else 1
