"""What a rule gives the check, and the tables that rules read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from simplifier import lexicon
from simplifier.checks.rewriting import Piece

TABLES = Path(lexicon.__file__).with_name("wordy")
WITHHELD = "?"
"""In a table, the wording is left to the editor."""


@dataclass(frozen=True, slots=True)
class Remedy:
    """Each of ``wordings``, best first, replaces ``region``, which by default is ``flagged``."""

    flagged: range
    message: str
    wordings: Sequence[Sequence[Piece]] = ()
    region: range | None = None
    deletes: bool = False
    label: str = ""


def rows(name: str) -> Iterator[list[str]]:
    for line in (TABLES / f"{name}.tsv").read_text(encoding="utf-8").splitlines():
        yield line.split("\t")
