"""Parsed text: tokens, sentences and targets."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from simplifier.errors import InputError

if TYPE_CHECKING:
    import numpy as np

CONTENT_POS = frozenset({"NOUN", "VERB", "ADJ", "ADV"})
ROOT = -1
INVISIBLE = (
    "\xad\u034f\u061c\u180e\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e"
    "\u2060\u2066\u2067\u2068\u2069\ufeff"
)
"""Soft hyphens, joiners, spaces of no width and direction marks. None of them ends a word."""
_WITHOUT_INVISIBLE = str.maketrans("", "", INVISIBLE)


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_WITHOUT_INVISIBLE)


def normal_form(text: str) -> str:
    """Spell out ligatures, straighten apostrophes and drop invisible characters."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", visible(text)).replace("’", "'") or text


@dataclass(frozen=True, slots=True)
class Token:
    """``pos`` is a Universal Dependencies tag and ``tag`` a Penn Treebank one.

    ``lemma`` is in lower case. ``opaque`` marks what is never simplified: names, numbers, code,
    URLs and e-mail addresses.

    ``head`` is the index in the sentence of the token that this one depends on, or ``ROOT``.
    ``relation`` is from Universal Dependencies v2, with its subtype, as in "nsubj:pass". The
    papers' parser finds no dependencies, and leaves it empty.
    """

    text: str
    start: int
    end: int
    pos: str
    tag: str
    lemma: str
    opaque: bool = False
    head: int = ROOT
    relation: str = ""

    @property
    def lower(self) -> str:
        """The text in lower case, without invisible characters."""
        return visible(self.text).lower()

    @property
    def is_content(self) -> bool:
        return self.pos in CONTENT_POS and not self.opaque


@dataclass(frozen=True, slots=True)
class Sentence:
    """Tokens with offsets into ``source``, the whole text that the sentence came from.

    ``arcs[at, head]`` is the probability that token ``at`` depends on ``head``, and
    ``arcs[at, at]`` that it is the root. ``states`` has a vector for each token, in half
    precision: the encoder's state, then the parser's. Only the default parser gives these two.
    """

    source: str
    tokens: tuple[Token, ...]
    arcs: "np.ndarray | None" = field(default=None, compare=False, repr=False)
    states: "np.ndarray | None" = field(default=None, compare=False, repr=False)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return [token.lower for token in self.tokens]

    @property
    def root(self) -> int:
        """The index of the one token that depends on no other."""
        return next(at for at, token in enumerate(self.tokens) if token.head == ROOT)

    def children(self, at: int, *relations: str) -> list[int]:
        """The tokens that depend on one, in order, by any of ``relations`` if some are given.

        A relation matches only itself: "nsubj" does not find "nsubj:pass".
        """
        return [
            child
            for child, token in enumerate(self.tokens)
            if token.head == at and (not relations or token.relation in relations)
        ]

    def subtree(self, at: int) -> range:
        """A token with all that depends on it. Arcs never cross, so these stand together."""
        first = last = at
        while (below := self.children(first)) and below[0] < first:
            first = below[0]
        while (below := self.children(last)) and below[-1] > last:
            last = below[-1]
        return range(first, last + 1)


@dataclass(frozen=True, slots=True)
class Target:
    """A word or phrase in context: the sentence's tokens from ``first`` up to ``stop``."""

    sentence: Sentence
    first: int
    stop: int

    @property
    def tokens(self) -> tuple[Token, ...]:
        return self.sentence.tokens[self.first : self.stop]

    @property
    def start(self) -> int:
        return self.sentence.tokens[self.first].start

    @property
    def end(self) -> int:
        return self.sentence.tokens[self.stop - 1].end

    @property
    def text(self) -> str:
        return self.sentence.source[self.start : self.end]

    @property
    def word(self) -> str:
        """The text in lower case, with single spaces."""
        return " ".join(normal_form(self.text).lower().split())

    @property
    def head(self) -> Token:
        """The token that carries the inflection: a leading verb, or else the last token."""
        first = self.sentence.tokens[self.first]
        return first if first.pos == "VERB" else self.sentence.tokens[self.stop - 1]

    @property
    def lemma(self) -> str:
        """``word`` with its head in the base form."""
        head, source = self.head, self.sentence.source
        text = source[self.start : head.start] + head.lemma + source[head.end : self.end]
        return " ".join(normal_form(text).lower().split())

    def left(self, count: int) -> list[str]:
        """Up to ``count`` words before the target, in lower case."""
        tokens = self.sentence.tokens[max(0, self.first - count) : self.first]
        return [token.lower for token in tokens]

    def right(self, count: int) -> list[str]:
        """Up to ``count`` words after the target, in lower case."""
        return [token.lower for token in self.sentence.tokens[self.stop : self.stop + count]]


def find_target(sentences: Sequence[Sentence], start: int, end: int) -> Target:
    at = bisect_right(sentences, start, key=lambda sentence: sentence.end)
    if at < len(sentences):
        tokens = sentences[at].tokens
        first = bisect_right(tokens, start, key=lambda token: token.end)
        stop = bisect_left(tokens, end, key=lambda token: token.start)
        if first < stop:
            return Target(sentences[at], first, stop)
    raise InputError(f"There is no word from {start} to {end}. Select a word or a short phrase.")
