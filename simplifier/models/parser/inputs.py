"""What the dependency head is told about a sentence, in training and in use alike."""

import string

import numpy as np

from simplifier.models.encoder.pieces import Wording
from simplifier.text.opaque import keeps_case
from simplifier.text.words import Words

START, LOWER, TITLE, UPPER, NUMBER, OTHER = range(6)
MARKS = {mark: number for number, mark in enumerate(string.punctuation, OTHER + 1)}
MARKS |= dict.fromkeys("–—", MARKS["-"]) | dict.fromkeys("£€", MARKS["$"]) | {"•": MARKS["*"]}
SHAPES = max(MARKS.values()) + 1


def wording(words: Words) -> Wording:
    """The text that the encoder would be given once the sentence has its tags."""
    cased = [
        at in words.hidden or keeps_case(word, first=at == 0) for at, word in enumerate(words.cased)
    ]
    cased = [any(cased[part.start : part.stop]) for part in words.parts() for _ in part]
    return Wording.of(words.source, words.spans, cased)


def shapes(words: Words) -> np.ndarray:
    """A class for the start and for each token. It tells apart marks that share a word piece."""
    return np.array([START, *map(_shape, words.cased)])


def _shape(word: str) -> int:
    if word[0].isdigit():
        return NUMBER
    if not word[0].isalpha():
        return MARKS.get(word[0], OTHER)
    return LOWER if word[0].islower() else UPPER if word.isupper() else TITLE
