"""Shipped vectors of lemmas, distilled from a sentence encoder, that are close for synonyms."""

from functools import cache
from pathlib import Path

import numpy as np

from simplifier.models.manifest import ModelFiles
from simplifier.models.vectors import Vectors, unpack_words

MEANINGS_FILE = "meanings.npz"


def load_meanings(files: ModelFiles) -> Vectors:
    return _read(files.path(MEANINGS_FILE))


@cache
def _read(path: Path) -> Vectors:
    with np.load(path) as arrays:
        return Vectors(unpack_words(arrays["words"]), arrays["vectors"])
