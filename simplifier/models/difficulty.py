"""What is predicted about each word out of context: how early it is learned, how hard it seems."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from simplifier.models.frequency import zipf
from simplifier.models.manifest import ModelFiles
from simplifier.models.vectors import pack_words, unpack_words
from simplifier.text.dialect import american
from simplifier.text.readability import syllables

DIFFICULTY_FILE = "word_difficulty.npz"
RANGES = {
    "rating": (1, 5),  # Maddela and Xu's scale
    "age": (2, 18),  # of acquisition, in years
    "level": (0, 5),  # CEFR, from A1 to C2
    "likert": (0, 1),  # CompLex's scale
    "speech": (0, 8),  # Zipf frequency in film subtitles
    "concreteness": (1, 5),
    "marked": (0, 1),  # the chance that one of twenty readers marks it as hard
    "share": (0, 1),  # the share of readers who do
}
PREDICTED = tuple(RANGES)
TRAITS = (*PREDICTED, "zipf", "letters", "syllables")
"""Predicted traits run from 0 to 1, the ends of their ``RANGES``."""

OVERALL = np.array([name in ("rating", "age", "level") for name in TRAITS]) / 3
"""The weights that make one difficulty of a word's traits."""

_PART = re.compile(r"[^\W\d_]+(?:'[^\W\d_]+)*")


def surface(word: str) -> tuple[float, int, int]:
    """The traits that any word has, listed or not."""
    return zipf(word), len(word), syllables(word)


def parts(phrase: str) -> list[str]:
    """The words of a phrase or a hyphenated compound, without possessive endings."""
    if phrase.isalpha():
        return [phrase]
    return [part.removesuffix("'s") for part in _PART.findall(phrase)] or [phrase]


class WordDifficulty:
    def __init__(self, words: Sequence[str], predictions: np.ndarray, fallback: np.ndarray) -> None:
        """``predictions`` are bytes. ``fallback`` is a linear map from 1 and ``surface``."""
        self._index = {word: row for row, word in enumerate(words)}
        self._predictions, self._fallback = predictions, fallback
        self.traits = lru_cache(100_000)(self._traits)

    def of(self, phrases: Sequence[str]) -> np.ndarray:
        """Rate each from 0 to 1, out of context. A phrase is as hard as its hardest word."""
        return np.array([self.hardest(phrase.lower()) @ OVERALL for phrase in phrases])

    def hardest(self, phrase: str) -> np.ndarray:
        """The traits of a phrase's hardest word."""
        found = [self.traits(part) for part in parts(phrase)]
        return found[0] if len(found) == 1 else max(found, key=OVERALL.dot)

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            words=pack_words(list(self._index)),
            predictions=self._predictions,
            fallback=self._fallback,
        )

    def _traits(self, word: str) -> np.ndarray:
        word = american(word)
        seen = surface(word)
        if word in self._index:
            predicted = self._predictions[self._index[word]] / 255
        else:
            predicted = np.clip((1, *seen) @ self._fallback, 0, 1)
        return np.concatenate([predicted, seen], dtype=np.float32)


def load_word_difficulty(files: ModelFiles) -> WordDifficulty:
    return _read(files.path(DIFFICULTY_FILE))


@cache
def _read(path: Path) -> WordDifficulty:
    with np.load(path) as arrays:
        words = unpack_words(arrays["words"])
        return WordDifficulty(words, arrays["predictions"], arrays["fallback"])
