"""A sentence as the encoder is given it: a text, cut into word pieces."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from tokenizers import Tokenizer

from simplifier.text.edits import Span
from simplifier.text.segments import MAX_WORD
from simplifier.text.tokens import Sentence, Target, Token, visible

MAX_PIECES = 512
SHORTENED_WORD = 24
"""An address can be longer than its sentence, and its start says enough."""


@dataclass(frozen=True, slots=True)
class Wording:
    """The encoder's text for a sentence, with where each token starts and ends in it."""

    text: str
    starts: list[int]
    ends: list[int]

    @classmethod
    def of(cls, source: str, spans: Sequence[Span | Token], cased: Sequence[bool]) -> "Wording":
        """Join tokens with single spaces where the source has a gap, in lower case unless cased."""
        text, starts, ends, position = "", [], [], -1
        for span, keep in zip(spans, cased, strict=True):
            word = visible(source[span.start : span.end])
            word = word if len(word) < MAX_WORD else word[:SHORTENED_WORD]
            text += " " if position < span.start else ""
            starts.append(len(text))
            text += word if keep or word == "I" else word.lower()
            ends.append(len(text))
            position = span.end
        return cls(text, starts, ends)

    @classmethod
    def of_sentence(cls, sentence: Sentence) -> "Wording":
        return cls.of(sentence.source, sentence.tokens, [t.opaque for t in sentence.tokens])


@dataclass(frozen=True, slots=True)
class Pieces:
    """Piece ids, and for each token the first and last that it touches. Tokens can share one.

    ``firsts`` has one more entry, for the end. What the encoder has no room for is cut off, and
    those tokens stand at its closing piece.
    """

    ids: tuple[int, ...]
    firsts: np.ndarray
    lasts: np.ndarray

    @classmethod
    def of(cls, wording: Wording, tokenizer: Tokenizer) -> "Pieces":
        encoding = tokenizer.encode(wording.text)
        ids, offsets = encoding.ids, np.array(encoding.offsets[:-1][: MAX_PIECES - 1])
        firsts = np.searchsorted(offsets[:, 1], [*wording.starts, len(wording.text)], side="right")
        lasts = np.searchsorted(offsets[:, 0], wording.ends) - 1
        return cls((*ids[: len(offsets)], ids[-1]), firsts, np.maximum(lasts, firsts[:-1]))

    def range(self, target: Target) -> tuple[int, int]:
        return self.firsts[target.first], self.firsts[target.stop]

    def pool(self, states: np.ndarray) -> np.ndarray:
        """The opening piece's state, then the mean state of each token's pieces."""
        at = np.arange(len(states))
        within = (np.r_[0, self.firsts[:-1]][:, None] <= at) & (at <= np.r_[0, self.lasts][:, None])
        pooled = states[within.argmax(axis=1)]
        for token in np.flatnonzero(within.sum(axis=1) > 1):
            pooled[token] = states[within[token]].mean(axis=0)
        return pooled
