"""Stream the rows of SimplePPDB and PPDB 2.0 files, gzipped or not."""

import csv
import math
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from simplifier.errors import InputError
from simplifier.formats.line_stream import Progress, numbered_lines

PPDB_FEATURES = ("PPDB2.0Score", "PPDB1.0Score", "GoogleNgramSim", "AGigaSim", "Independent")
_PPDB_VALUES = [re.compile(rf"(?:^| ){re.escape(name)}=(\S*)") for name in PPDB_FEATURES]
_LOOKS_LIKE_A_RULE = re.compile(r"\[[A-Z]+\]|^\W*\d+[.,]\d| \|\|\| ")
_MOST_TITLE_LINES = 5


class Row(NamedTuple):
    """A rule, with the pair features of Kriz et al.'s section 4.2 that its file has."""

    source: str
    output: str
    category: str
    simplification_score: float | None
    paraphrase_score: float | None
    ppdb1_score: float | None = None
    google_similarity: float | None = None
    agiga_similarity: float | None = None
    independence: float | None = None


def parse_simple_ppdb(line: str) -> Row:
    fields = line.split("\t")
    if len(fields) == 1 or '"' in line:
        fields = _spreadsheet_fields(line, fields)
    if len(fields) < 5 or any(map(str.strip, fields[5:])):
        raise ValueError(
            f"it has {len(fields)} fields, where SimplePPDB has five, separated by tabs: "
            "paraphrase score, simplification score, [category], input and output"
        )
    simplification = _number(fields[1], "simplification score")
    if not 0 <= simplification <= 1:
        raise ValueError(f"the simplification score {fields[1].strip()} is not between 0 and 1")
    paraphrase = _number(fields[0], "paraphrase score")
    return Row(
        _phrase(fields[3]), _phrase(fields[4]), _label(fields[2]), simplification, paraphrase
    )


def parse_ppdb(line: str) -> Row:
    fields = line.split(" ||| ")
    if len(fields) < 4:
        raise ValueError("it does not read [category] ||| phrase ||| paraphrase ||| features")
    found = [pattern.search(fields[3]) for pattern in _PPDB_VALUES]
    if not found[0]:
        raise ValueError("it has no PPDB2.0Score, which every line of PPDB 2.0 has")
    values = [
        _number(match[1], name) if match and match[1] != "NA" else None
        for name, match in zip(PPDB_FEATURES, found, strict=True)
    ]
    return Row(_phrase(fields[1]), _phrase(fields[2]), _label(fields[0]), None, *values)


def read_rows(
    path: Path, parse: Callable[[str], Row], progress: Progress | None = None
) -> Iterator[Row]:
    """Skip empty lines, and a title or header. Any other bad line is an error that names it."""
    started, title = False, None
    for number, line in numbered_lines(path, progress):
        if not line.strip(" \t,;"):
            continue
        try:
            yield parse(line)
            started = True
        except (ValueError, csv.Error) as error:
            fault = InputError(f"Line {number} of {path.name} cannot be read: {error}.")
            if started or _LOOKS_LIKE_A_RULE.search(line):
                raise fault from error
            title = title or fault
            if number > _MOST_TITLE_LINES:
                break
    if not started:
        raise title or InputError(f"{path.name} is empty.")


def _spreadsheet_fields(line: str, plain: list[str]) -> list[str]:
    """Read a line that a spreadsheet saved again, with its own separator and quotes."""
    for separator in "\t;,|":
        if len(fields := next(csv.reader([line], delimiter=separator))) >= 5 and all(fields[:5]):
            return fields
    return plain


def _number(text: str, name: str) -> float:
    try:
        if math.isfinite(value := float(text.replace(",", "."))):
            return value
    except ValueError:
        pass
    raise ValueError(f"the {name} {text.strip()[:30]!r} is not a number")


def _phrase(text: str) -> str:
    if phrase := " ".join(text.lower().split()):
        return phrase
    raise ValueError("the input or the output is empty")


def _label(text: str) -> str:
    text = text.strip()
    if text.startswith("[") and text.endswith("]"):
        return text[1:-1].upper()
    raise ValueError(f"the category {text[:30]!r} is not in square brackets, like [NN]")
