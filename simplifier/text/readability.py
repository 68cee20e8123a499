"""Counts of words, sentences and syllables, and the reading grade that follows from them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from simplifier.text.addresses import ADDRESS
from simplifier.text.edits import Span
from simplifier.text.tokens import INVISIBLE, visible

LONG_SENTENCE = 25
_UNSEEN = rf"[{INVISIBLE}\u0300-\u036f]"
WORD = re.compile(
    rf"{ADDRESS.pattern}|[^\W_]+(?:(?:{_UNSEEN}*['’.,‐‑-]{_UNSEEN}*|{_UNSEEN}+)[^\W_]+)*"
)
VOWELS = re.compile(r"[aeiouy]+")
SILENT = re.compile(
    r"[aeiouy][^aeiouy]*(?:(?:[^aeiouyl]|[aeiouylr]l)e(?:ly|ment|ful|less)?|[^aeiouytdl]ed"
    r"|[aeiouylr]led|(?:[^aeiouyscxzghl]|[aeiouylr]l|th)es|[gq]ues?)$"
)
HIATUS = re.compile(
    r"[^cgst]i[aou]|[cgst]iat|[^gq]u[ao]|[aeiouy]ing|ie(?:st|r|t)|ism$|[aeiou][^aeiou]ea$"
)


@dataclass(frozen=True, slots=True)
class Counts:
    words: int = 0
    sentences: int = 0
    syllables: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.words + other.words,
            self.sentences + other.sentences,
            self.syllables + other.syllables,
        )

    @property
    def grade(self) -> float | None:
        """The Flesch-Kincaid grade level (Kincaid et al. 1975)."""
        if not self.words or not self.sentences:
            return None
        return 0.39 * self.words / self.sentences + 11.8 * self.syllables / self.words - 15.59


def count(text: str, sentences: Sequence[Span]) -> Counts:
    """Count within the given sentences. One without a word is not a sentence."""
    total = Counts()
    for sentence in sentences:
        if words := WORD.findall(text, sentence.start, sentence.end):
            total += Counts(len(words), 1, sum(map(_syllables_read, words)))
    return total


@lru_cache(50_000)
def _syllables_read(word: str) -> int:
    """Nobody reads an address out, so it has one."""
    return 1 if ADDRESS.fullmatch(word) else syllables(word)


@lru_cache(50_000)
def syllables(word: str) -> int:
    """Estimate a word's syllables from its spelling."""
    parts = re.findall(r"[a-z]+", re.sub("['’]", "", visible(word).lower()))
    return max(
        1,
        sum(
            len(VOWELS.findall(part)) + len(HIATUS.findall(part)) - bool(SILENT.search(part[-20:]))
            for part in parts
        ),
    )
