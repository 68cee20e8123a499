"""Vectors of lemmas joined with their part of speech (Paetzold and Specia, section 2.2)."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from simplifier.models.manifest import ModelFiles
from simplifier.models.vectors import pack_words, quantize, unit, unpack_words
from simplifier.models.wordnet import PARTS_OF_SPEECH

TAGGED_VECTORS_FILE = "tagged_vectors.npz"
LEAST_NEIGHBOUR_COUNT = 300
"""A rarer lemma's vector is too noisy to offer it as another's neighbour."""


class TaggedVectors:
    """``keys`` read ``lemma|POS``, and ``counts`` say how often the corpus has each."""

    def __init__(
        self,
        keys: Sequence[str],
        rows: np.ndarray,
        counts: np.ndarray,
        least_count: int = LEAST_NEIGHBOUR_COUNT,
    ) -> None:
        self._keys, self._counts, self._rows = keys, counts, unit(rows)
        self._index = {key: row for row, key in enumerate(keys)}
        tags = np.array([key.rpartition("|")[2] for key in keys])
        common = counts >= least_count
        self._members = {pos: np.flatnonzero(common & (tags == pos)) for pos in PARTS_OF_SPEECH}
        self._member_rows = {pos: self._rows[members] for pos, members in self._members.items()}

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path, keys=pack_words(self._keys), rows=quantize(self._rows), counts=self._counts
        )

    def neighbours(self, lemma: str, pos: str, count: int) -> list[str]:
        """The nearest other lemmas with the same part of speech, nearest first."""
        row = self._index.get(f"{lemma}|{pos}")
        if row is None:
            return []
        order = np.argsort(-(self._member_rows[pos] @ self._rows[row]))[: count + 1]
        nearest = [member for member in self._members[pos][order] if member != row]
        return [self._keys[member].rpartition("|")[0] for member in nearest[:count]]

    def cosine(self, first: str, second: str, pos: str) -> float:
        """0 if either lemma is unknown with that part of speech."""
        one, other = self._index.get(f"{first}|{pos}"), self._index.get(f"{second}|{pos}")
        return 0.0 if one is None or other is None else float(self._rows[one] @ self._rows[other])

    def tag_probability(self, lemma: str, pos: str) -> float:
        """The share of a lemma's uses that have this part of speech."""
        rows = {tag: self._index.get(f"{lemma}|{tag}") for tag in PARTS_OF_SPEECH}
        counts = {tag: int(self._counts[row]) for tag, row in rows.items() if row is not None}
        return counts.get(pos, 0) / max(sum(counts.values()), 1)


def load_tagged_vectors(files: ModelFiles) -> TaggedVectors:
    return _read(files.path(TAGGED_VECTORS_FILE))


@lru_cache(maxsize=1)
def _read(path: Path) -> TaggedVectors:
    with np.load(path) as arrays:
        return TaggedVectors(unpack_words(arrays["keys"]), arrays["rows"], arrays["counts"])
