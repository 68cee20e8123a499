"""The English files of the CWI 2018 shared task (Yimam et al. 2017, 2018)."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from simplifier.datasets.word_lists import read_rows
from simplifier.errors import DataError

GENRES = ("News", "WikiNews", "Wikipedia")
COLUMNS = (
    *("passage", "text", "start", "end", "word"),
    *("natives", "others", "native_marks", "other_marks", "complex", "share"),
)


@dataclass(frozen=True, slots=True)
class Marked:
    """``share`` of twenty readers marked ``text[start:end]``. One mark makes it ``complex``."""

    genre: str
    text: str
    start: int
    end: int
    share: float

    @property
    def complex(self) -> bool:
        return self.share > 0

    @property
    def span(self) -> tuple[str, int, int]:
        return self.text, self.start, self.end


def read_cwi2018(data: Path, split: str) -> list[Marked]:
    """Read every genre's ``Train``, ``Dev`` or ``Test`` file."""
    marked = []
    for genre in GENRES:
        file = data / "cwi2018" / f"{genre}_{split}.tsv"
        try:
            marked += [
                Marked(genre, row["text"], int(row["start"]), int(row["end"]), float(row["share"]))
                for row in read_rows(file, columns=COLUMNS)
            ]
        except (TypeError, ValueError) as error:
            raise DataError(f"{file} is not a CWI 2018 file of eleven columns.") from error
    return marked


def macro_f1(marked: Sequence[Marked], flags: np.ndarray) -> dict[str, float]:
    """For each genre, the mean of the two classes' F-scores."""
    gold = np.array([each.complex for each in marked])
    genres = np.array([each.genre for each in marked])
    return {
        genre: float(f1_score(gold[genres == genre], flags[genres == genre], average="macro"))
        for genre in GENRES
    }
