"""CSV as spreadsheets save it, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.encoding import decode

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 50
_FENCE = "```"
"""It ends a table that was copied from a chat or a Markdown page."""
_LONGEST_TITLE = 3
_LONGEST_SNIFF = 1000
# A text that already looks guarded is guarded again, so that reading it back is exact.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def column_key(name: str) -> str:
    """The same for names that differ only in letter case, spaces, hyphens or underscores."""
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


@dataclass(frozen=True, slots=True)
class Row:
    """``line`` is where the row starts in the file. ``cells`` go by ``column_key``, unstripped."""

    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column_key(column), "").strip()


def read_rows(
    data: bytes,
    required: Sequence[str | tuple[str, ...]],
    optional: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
    bare: str = "",
) -> list[Row]:
    """Return the rows that are not empty, from below the row that names the columns.

    Of a tuple in ``required``, one will do. ``aliases`` maps other names that a column may have to
    its own. A file of one column with no name is taken for the column ``bare``, if that is given.
    """
    limits.check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("This is a workbook, not a CSV file. Save it as CSV and try again.")
    lines = io.StringIO(decode(data).text if data else "", newline="").readlines()
    renamed = {column_key(alias): column_key(name) for alias, name in (aliases or {}).items()}
    choices = [(names,) if isinstance(names, str) else names for names in required]
    known = {column_key(name) for name in chain(*choices, optional)}

    candidates = list(islice(_first_rows(lines, renamed), _ROWS_ABOVE_HEADER))
    if not candidates:
        raise InputError("The file is empty.")
    header = max(candidates, key=lambda header: len(known.intersection(header.keys)))
    if bare and not any(any(row.keys[1:]) for row in candidates):
        # Further down a list of words, "term" or "use" is one of them.
        named = header.keys[0] in chain(*choices) and candidates.index(header) < _LONGEST_TITLE
        header = header if named else _Header(0, [bare], header.dialect)
    _check_header(header, choices, known)

    rows, keys = [], [key or f"number {number}" for number, key in enumerate(header.keys, 1)]
    for line, cells in _records(lines, header):
        if header.line and _keys(cells, renamed) == header.keys:
            continue
        if any(cell.strip() for cell in cells[len(header.keys) :]):
            raise InputError(
                f"Line {line} has more cells than there are columns. Put double quotes around "
                f"any cell that has {header.dialect['delimiter']!r} in it."
            )
        filled = zip(keys, map(_unguard, cells), strict=False)
        rows.append(Row(line, dict.fromkeys(keys, "") | dict(filled)))
    return rows


@dataclass(frozen=True, slots=True)
class _Header:
    line: int
    keys: list[str]
    dialect: dict[str, Any]


def _first_rows(lines: Sequence[str], renamed: Mapping[str, str]) -> Iterator[_Header]:
    """Each line as if it named the columns, since a title may stand above the one that does."""
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            found = csv.Sniffer().sniff(line[:_LONGEST_SNIFF].rstrip("\r\n"), _SEPARATORS)
        except csv.Error:  # It has one cell.
            found = csv.excel
        dialect = {name: getattr(found, name) for name in ("delimiter", "skipinitialspace")}
        cells = next(csv.reader([line[: csv.field_size_limit()]], **dialect))
        yield _Header(number, _keys(cells, renamed), dialect)


def _check_header(header: _Header, required: Sequence[Sequence[str]], known: set[str]) -> None:
    present = set(header.keys)
    if missing := [names[0] for names in required if present.isdisjoint(map(column_key, names))]:
        listed = " or ".join(f'"{name}"' for name in missing)
        raise InputError(
            f"The file has no column named {listed}. Its first row must name the columns."
        )
    for key in sorted(known):
        if header.keys.count(key) > 1:
            raise InputError(f'Line {header.line} has two columns named "{key}". Remove one.')


def _keys(cells: Sequence[str], renamed: Mapping[str, str]) -> list[str]:
    """A column goes by another name only if none has that name already."""
    keys = [column_key(_unguard(cell).strip(' ":*')) for cell in cells]
    for index, key in enumerate(keys):
        if key in renamed and renamed[key] not in keys:
            keys[index] = renamed[key]
    return keys


def _records(lines: Sequence[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Yield each row below the header that has content, with its line."""
    reader = csv.reader(lines[header.line :], strict=True, **header.dialect)
    line = header.line + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells) and cells != [_FENCE]:
                yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error:
        raise InputError(
            f"Line {line} has a double quote that is not closed, or a cell of over "
            f"{csv.field_size_limit():,} characters. Correct it and try again."
        ) from None


def write_rows(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """Write UTF-8 with the byte order mark that Excel needs. No cell runs as a formula."""
    out = io.StringIO(newline="")
    csv.writer(out).writerows([_guard(cell) for cell in row] for row in (header, *rows))
    return out.getvalue().encode("utf-8-sig", "replace")


def _guard(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    return f"'{cell}" if _FORMULA.match(str(cell)) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
