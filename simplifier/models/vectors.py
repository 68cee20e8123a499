"""Word vectors, kept as one byte a dimension. Only their directions matter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from simplifier.models.manifest import ModelFiles
from simplifier.text.splitting import split_words

SKIPGRAM_FILE = "skipgram.npz"


def unit(rows: np.ndarray) -> np.ndarray:
    """Scale each row to length 1. A row of zeros stays as it is."""
    rows = rows.astype(np.float32)
    return rows / np.sqrt(np.vecdot(rows, rows) + np.float32(1e-24))[..., None]


def quantize(rows: np.ndarray) -> np.ndarray:
    peaks = np.maximum(np.abs(rows).max(axis=1, keepdims=True), 1e-12)
    return np.rint(rows * (127 / peaks)).astype(np.int8)


def pack_words(words: Sequence[str]) -> np.ndarray:
    """Words as an array of bytes, which NumPy stores without pickling or padding."""
    return np.frombuffer("\n".join(words).encode(), dtype=np.uint8)


def unpack_words(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")


class Vectors:
    def __init__(self, words: Sequence[str], rows: np.ndarray) -> None:
        self.index = {word: row for row, word in enumerate(words)}
        # The last row, all zeros, stands for any unknown word.
        self._rows = np.vstack([rows, np.zeros_like(rows[:1])])
        self._of_phrase = lru_cache(10_000)(self._mean)

    def of(self, phrases: Sequence[str]) -> np.ndarray:
        """A unit vector for each: a phrase's is the mean of its words', an unknown word's is 0."""
        rows = [self.index.get(phrase, -1) for phrase in phrases]
        found = unit(self._rows[rows])
        for position, (row, phrase) in enumerate(zip(rows, phrases, strict=True)):
            if row < 0 and not phrase.isalpha():
                found[position] = self._of_phrase(phrase)
        return found

    def _mean(self, phrase: str) -> np.ndarray:
        rows = [self.index.get(word, -1) for word in split_words(phrase)]
        return unit(unit(self._rows[rows]).sum(axis=0))


@dataclass(frozen=True)
class SkipGram:
    """Skip-gram learns two vectors a word: one as a word, and one as another word's context."""

    words: Vectors
    contexts: Vectors


def save_skipgram(
    path: Path, words: Sequence[str], vectors: np.ndarray, contexts: np.ndarray
) -> None:
    np.savez_compressed(
        path, words=pack_words(words), vectors=quantize(vectors), contexts=quantize(contexts)
    )


def load_skipgram(files: ModelFiles) -> SkipGram:
    return _read_skipgram(files.path(SKIPGRAM_FILE))


@lru_cache(maxsize=2)
def _read_skipgram(path: Path) -> SkipGram:
    with np.load(path) as arrays:
        words = unpack_words(arrays["words"])
        return SkipGram(Vectors(words, arrays["vectors"]), Vectors(words, arrays["contexts"]))
