"""Tens of millions of words as one array of numbers, for training vectors and n-grams."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np

from simplifier.text.splitting import split_sentences, split_words

BREAK = 0
"""The id that stands before and after every sentence."""

_CHUNK = 1_000_000


@dataclass(frozen=True)
class RunningText:
    """``ids`` index ``words``."""

    words: list[str]
    ids: np.ndarray

    @classmethod
    def from_passages(cls, passages: Iterable[str]) -> "RunningText":
        """Keep each sentence once: boilerplate would otherwise pass for common usage."""
        numbers: dict[str, int] = defaultdict(count(BREAK + 1).__next__, {"\n": BREAK})
        ids, seen = array("i", [BREAK]), set()
        for passage in passages:
            for sentence in split_sentences(passage):
                if (key := hash(sentence)) not in seen and (words := split_words(sentence)):
                    seen.add(key)
                    ids.extend(map(numbers.__getitem__, words))
                    ids.append(BREAK)
        return cls(list(numbers), np.frombuffer(ids, dtype=np.int32))

    def counts(self) -> np.ndarray:
        return np.bincount(self.ids, minlength=len(self.words))

    def renamed(self, names: Iterable[str]) -> "RunningText":
        """Give each word a new name. Words that get the same name become one."""
        numbers: dict[str, int] = defaultdict(count().__next__)
        new_ids = np.fromiter((numbers[name] for name in names), dtype=np.int32)
        return RunningText(list(numbers), new_ids[self.ids])

    def lower(self) -> "RunningText":
        return self.renamed(word.lower() for word in self.words)

    def write(self, path: Path) -> None:
        """Write a sentence a line, with spaces between the words."""
        words = np.array(self.words, dtype=object)
        with path.open("w", encoding="utf-8") as file:
            for start in range(1, len(self.ids), _CHUNK):
                file.write(" ".join(words[self.ids[start : start + _CHUNK]]) + " ")
