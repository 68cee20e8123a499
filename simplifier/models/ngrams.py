"""The n-gram language model, queried through KenLM."""

import gzip
import shutil
import tempfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import kenlm
import numpy as np

from simplifier.models.manifest import ModelFiles
from simplifier.text.splitting import split_words, straighten
from simplifier.text.tokens import Target

NGRAM_FILE = "ngrams.arpa.gz"
IMPORTED_NGRAM_FILE = "imported.ngrams"
WINDOWS = tuple((left, right) for left in range(3) for right in range(3))
"""How many tokens each feature takes on the candidate's left and on its right."""


class NgramModel:
    """Reads an ARPA file, gzipped or not, or one of KenLM's binary files."""

    def __init__(self, path: Path) -> None:
        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        with tempfile.TemporaryDirectory() as scratch:
            self._model = kenlm.Model(str(_unzipped(path, Path(scratch))), config)

    @property
    def order(self) -> int:
        return self._model.order

    def scores(
        self,
        target: Target,
        candidates: Sequence[str],
        windows: Sequence[tuple[int, int]] = WINDOWS,
    ) -> np.ndarray:
        """Log10 probabilities of each candidate (rows) in each window around the target (columns).

        A window that runs over an end of the sentence takes that end as a token.
        """
        phrases = [" ".join(split_words(candidate)) for candidate in candidates]
        scores = np.empty((len(phrases), len(windows)), dtype=np.float32)
        for column, (left, right) in enumerate(windows):
            before, after = target.left(left), target.right(right)
            opens, closes = len(before) < left, len(after) < right
            head, tail = straighten(" ".join(before)), straighten(" ".join(after))
            scores[:, column] = [
                self._model.score(f"{head} {phrase} {tail}", opens, closes) for phrase in phrases
            ]
        return scores


def load_ngrams(files: ModelFiles) -> NgramModel:
    name = IMPORTED_NGRAM_FILE if files.has(IMPORTED_NGRAM_FILE) else NGRAM_FILE
    return _read(files.path(name))


_read = lru_cache(maxsize=2)(NgramModel)


def _unzipped(path: Path, scratch: Path) -> Path:
    """Not every build of KenLM reads gzip."""
    if path.suffix != ".gz":
        return path
    with gzip.open(path) as source, (scratch / path.stem).open("wb") as copy:
        shutil.copyfileobj(source, copy)
    return scratch / path.stem
