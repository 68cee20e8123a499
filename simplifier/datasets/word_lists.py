"""Readers of the published lists that rate words out of context. Keys are in lower case."""

import csv
import lzma
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import Literal

from simplifier.errors import DataError

CEFR_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
CEFR_FILES = ("cefrj-vocabulary-profile-1.5.csv", "octanove-vocabulary-profile-c1c2-1.0.csv")


def read_rows(
    file: Path, delimiter: str = "\t", columns: Iterable[str] | None = None
) -> Iterator[dict[str, str]]:
    """Yield a table's rows. Without ``columns`` the first row names them. Tabs mean no quoting."""
    if not file.is_file():
        raise DataError(f"{file} is missing. Check --data; `evaluate` can also --download it.")
    opener = lzma.open if file.suffix == ".xz" else open
    quoting: Literal[0, 3] = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    names = list(columns) if columns else None
    with opener(file, "rt", encoding="utf-8-sig", newline="") as lines:
        yield from csv.DictReader(lines, names, delimiter=delimiter, quoting=quoting)


def read_complexity_lexicon(data: Path) -> dict[str, float]:
    """Ratings from 1 to 6 (Maddela and Xu 2018)."""
    rows = read_rows(data / "word_complexity_lexicon" / "lexicon.tsv", columns=("word", "rating"))
    return _means((row["word"], row["rating"]) for row in rows)


def read_cefr(data: Path) -> dict[str, int]:
    """Each word's lowest level, as an index into ``CEFR_LEVELS``."""
    levels: dict[str, int] = {}
    for name in CEFR_FILES:
        for row in read_rows(data / "cefrj" / name, ","):
            level = CEFR_LEVELS.index(row["CEFR"])
            for word in row["headword"].lower().split("/"):
                levels[word] = min(level, levels.get(word, level))
    return levels


def read_complex(data: Path) -> dict[str, float]:
    """Each single word's mean difficulty in CompLex, from 0 to 1."""
    files = (data / "complex" / f"lcp_single_{part}.tsv" for part in ("train", "trial"))
    return _means((row["token"], row["complexity"]) for file in files for row in read_rows(file))


def read_column(file: Path, column: str, delimiter: str = "\t") -> dict[str, float]:
    """One numeric column of a table that has a word in its first."""
    rows = read_rows(file, delimiter)
    return _means((next(iter(row.values())), row[column]) for row in rows)


def _means(pairs: Iterable[tuple[str, str]]) -> dict[str, float]:
    values = defaultdict(list)
    for word, value in pairs:
        if value and value not in ("NA", "#N/A"):
            values[word.lower()].append(float(value))
    return {word: fmean(found) for word, found in values.items()}
