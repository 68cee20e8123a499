"""Each word's predicted CEFR level."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from simplifier.audiences import LEVELS
from simplifier.models.difficulty import parts
from simplifier.models.manifest import ModelFiles
from simplifier.models.vectors import pack_words, unpack_words
from simplifier.text.dialect import american

LEVELS_FILE = "levels.npz"
STEPS = 32
"""To a level, as a grade is stored."""
UNLISTED = len(LEVELS) - 0.5


class Levels:
    """A *grade* runs from 0 to 4. Its whole part is an index into ``LEVELS``."""

    def __init__(self, words: Sequence[str], steps: np.ndarray) -> None:
        self._grades = dict(zip(words, (steps / STEPS).tolist(), strict=True))

    def grade(self, lemma: str) -> float:
        """A phrase or a compound is as hard as its hardest word."""
        return max(self._grades.get(american(part), UNLISTED) for part in parts(lemma))


def save_levels(path: Path, words: Sequence[str], grades: np.ndarray) -> None:
    steps = (grades * STEPS).clip(0, len(LEVELS) * STEPS - 1).astype(np.uint8)
    np.savez_compressed(path, words=pack_words(words), steps=steps)


def load_levels(files: ModelFiles) -> Levels:
    return _read(files.path(LEVELS_FILE))


@cache
def _read(path: Path) -> Levels:
    with np.load(path) as arrays:
        return Levels(unpack_words(arrays["words"]), arrays["steps"])
