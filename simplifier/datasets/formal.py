"""Laws, rules, contracts, policies, letters and science: ``formal/FILE.txt.xz``.

A file has a paragraph a line, and an empty line between documents. Labels point into it by place.
"""

import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from simplifier.errors import DataError

HELD_OUT = frozenset(
    {
        "basecamp-policies",
        "canadian-acts",
        "commonpaper-contracts",
        "govuk-benefits-work",
        "mpower-consent",
        "omb-memoranda",
    }
)
"""The files that are kept for measuring. Nothing is trained or tuned on them."""

_SUFFIX = ".txt.xz"


@dataclass(frozen=True, order=True, slots=True)
class Place:
    """A stretch of one paragraph. ``line`` counts from 1, and the offsets index that line."""

    file: str
    line: int
    start: int
    end: int

    def paragraph(self, data: Path) -> str:
        lines = _lines(data, self.file)
        if not 0 < self.line <= len(lines) or self.end > len(lines[self.line - 1]):
            raise DataError(f"Line {self.line} of {self.file} is missing or short. Check --data.")
        return lines[self.line - 1]

    def text(self, data: Path) -> str:
        return self.paragraph(data)[self.start : self.end]


@dataclass(frozen=True, slots=True)
class Paragraph:
    file: str
    line: int
    text: str

    def place(self, start: int, end: int) -> Place:
        return Place(self.file, self.line, start, end)


def training_files(data: Path) -> list[str]:
    """The names, without their suffix, of the files that are not held out."""
    names = {file.name.removesuffix(_SUFFIX) for file in (data / "formal").glob(f"*{_SUFFIX}")}
    if not names:
        raise DataError(f"{data / 'formal'} has no {_SUFFIX} files. Check --data.")
    return sorted(names - HELD_OUT)


def documents(data: Path, file: str) -> Iterator[list[Paragraph]]:
    lines = (Paragraph(file, line, text) for line, text in enumerate(_lines(data, file), 1))
    for filled, run in groupby(lines, lambda paragraph: bool(paragraph.text.strip())):
        if filled:
            yield list(run)


def paragraphs(data: Path, file: str) -> list[Paragraph]:
    return [paragraph for document in documents(data, file) for paragraph in document]


@cache
def _lines(data: Path, file: str) -> list[str]:
    path = data / "formal" / f"{file}{_SUFFIX}"
    try:
        with lzma.open(path, "rt", encoding="utf-8") as stream:
            return stream.read().split("\n")
    except (OSError, lzma.LZMAError) as error:
        raise DataError(f"{path} cannot be read. Check --data.") from error
