"""Judged uses of hard words, kept so that a new use can be compared with them."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from simplifier.models.manifest import ModelFiles
from simplifier.models.vectors import pack_words, unit, unpack_words
from simplifier.text.inflection import pos_of
from simplifier.text.tokens import Target

PRECEDENTS_FILE = "precedents.npz"
ABSORBING = "+"
"""Ends a substitute that replaces the word after its target too."""
DOUBTED = "?"
"""Starts a substitute that one judge proposed and no stricter one confirmed."""


class Precedent(NamedTuple):
    """One use, without its sentence. ``listed`` holds its substitutes, best first."""

    word: str
    lemma: str
    tag: str
    before: str
    after: str
    fingerprint: str
    listed: str

    @classmethod
    def of(cls, target: Target, substitutes: Sequence[str] = ()) -> "Precedent":
        fingerprint = zlib.crc32(f"{target.first} {target.sentence.words}".encode())
        before, after = "".join(target.left(1)), "".join(target.right(1))
        place = (target.word, target.lemma, target.head.tag, before, after, f"{fingerprint:x}")
        return cls(*place, ",".join(substitutes))

    @property
    def substitutes(self) -> list[str]:
        return self.listed.split(",") if self.listed else []

    @property
    def is_replaceable(self) -> bool:
        return any(not substitute.startswith(DOUBTED) for substitute in self.substitutes)


class Precedents:
    """``projection`` turns an encoder state into a context vector; its last row is the bias."""

    def __init__(self, lines: Sequence[str], contexts: np.ndarray, projection: np.ndarray) -> None:
        self._lines, self._contexts = lines, contexts
        self._projection = projection.astype(np.float32)
        self._rows: dict[str, list[int]] = defaultdict(list)
        for row, line in enumerate(lines):
            for key in set(line.split("\t")[:2]):
                self._rows[key].append(row)

    def uses(self, word: str, lemma: str, pos: str | None) -> dict[int, Precedent]:
        """The uses of this very word, and of its lemma as this part of speech, by their rows."""
        rows = sorted({*self._rows.get(word, ()), *self._rows.get(lemma, ())})
        found = ((row, Precedent(*self._lines[row].split("\t"))) for row in rows)
        return {row: use for row, use in found if use.word == word or pos_of(use.tag) == pos}

    def cosines(self, rows: Sequence[int], state: np.ndarray) -> np.ndarray:
        """How like the context of an encoder state each row's context is."""
        return unit(self._contexts[rows]) @ project(state, self._projection)


def project(states: np.ndarray, projection: np.ndarray) -> np.ndarray:
    # A matrix product this large would wake BLAS's threads, which then spin on the encoder's cores.
    return unit(np.einsum("...i,ij", states, projection[:-1]) + projection[-1])


def save_precedents(
    path: Path, uses: Sequence[Precedent], contexts: np.ndarray, projection: np.ndarray
) -> None:
    lines = pack_words(["\t".join(use) for use in uses])
    np.savez_compressed(path, uses=lines, contexts=contexts, projection=projection)


def load_precedents(files: ModelFiles) -> Precedents:
    return _read(files.path(PRECEDENTS_FILE))


@lru_cache(maxsize=1)
def _read(path: Path) -> Precedents:
    with np.load(path) as arrays:
        return Precedents(unpack_words(arrays["uses"]), arrays["contexts"], arrays["projection"])
