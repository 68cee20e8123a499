"""CSV as spreadsheets save it, and CSV that is safe to open in one."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.encoding import decode

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=[\r\n])', re.IGNORECASE)
_ROWS_ABOVE_HEADER = 50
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
    required: Sequence[str],
    optional: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> list[Row]:
    """Return the rows that are not empty, from below the row that names the columns.

    ``aliases`` maps other names that a column may have to its own.
    """
    limits.check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("This is a workbook, not a CSV file. Save it as CSV and try again.")
    text = decode(data).text
    if not text.strip():
        raise InputError("The file is empty.")
    renamed = {column_key(alias): column_key(name) for alias, name in (aliases or {}).items()}
    known = {column_key(name) for name in (*required, *optional)}
    header = _find_header(text, required, known, renamed)
    for key in sorted(known):
        if header.keys.count(key) > 1:
            raise InputError(f'Line {header.line} has two columns named "{key}". Remove one.')

    rows = []
    for line, cells in _records(text, header.separator, header.padded, strict_after=header.line):
        if line <= header.line or _keys(cells, renamed) == header.keys:
            continue
        if any(cell.strip() for cell in cells[len(header.keys) :]):
            raise InputError(
                f"Line {line} has more cells than there are columns. Put double quotes around "
                f"any cell that has {header.separator!r} in it."
            )
        named = zip(header.keys, map(_unguard, cells), strict=False)
        rows.append(Row(line, dict.fromkeys(header.keys, "") | dict(named)))
    return rows


@dataclass(frozen=True, slots=True)
class _Header:
    line: int
    keys: list[str]
    separator: str
    padded: bool


def _find_header(
    text: str, required: Sequence[str], known: set[str], renamed: Mapping[str, str]
) -> _Header:
    """Of the first rows, read with each separator, pick the one that names the most columns."""
    declared = _SEPARATOR_LINE.match(text)
    candidates = []
    for separator in declared[1] if declared and declared[1] != '"' else _SEPARATORS:
        for line, cells in islice(_records(text, separator), _ROWS_ABOVE_HEADER):
            padded = any(cell.startswith(" ") for cell in cells[1:])
            candidates.append(_Header(line, _keys(cells, renamed), separator, padded))
    best = max(
        candidates,
        key=lambda header: len(known.intersection(header.keys)),
        default=_Header(0, [], ",", False),
    )
    if missing := [name for name in required if column_key(name) not in best.keys]:
        names = " or ".join(f'"{name}"' for name in missing)
        raise InputError(
            f"The file has no column named {names}. Its first row must name the columns."
        )
    return best


def _keys(cells: Sequence[str], renamed: Mapping[str, str]) -> list[str]:
    keys = (column_key(_unguard(cell).strip(' "')) for cell in cells)
    return [renamed.get(key, key) for key in keys]


def _records(
    text: str, separator: str, padded: bool = False, strict_after: int | None = None
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row that has content, with its line. Broken rows are errors past a given line."""
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=padded, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            if strict_after is None or line <= strict_after:
                continue
            raise InputError(
                f"Line {line} has a double quote that is not closed, or a cell of over "
                f"{csv.field_size_limit():,} characters. Correct it and try again."
            ) from None
        if any(cell.strip() for cell in cells):
            yield line, cells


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
