"""A block's words and sentences, as its stored analysis gives them."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from editor.models import Block
from simplifier.text.edits import Span

SENTENCE_END = re.compile(r"[.!?][\"”’)]*\s+|\n")
LONGEST_CONTEXT = 1000


class Word(NamedTuple):
    """``spared`` says why it is not flagged, however hard it is."""

    start: int
    end: int
    percent: int
    spared: str = ""

    @property
    def difficulty(self) -> float:
        return self.percent / 100


def percent(difficulty: float) -> int:
    """Round down, so that a word under a threshold stays under it."""
    return math.floor(difficulty * 100 + 1e-9)


def overlapping(entries: Sequence[Sequence[Any]], start: int, end: int) -> Sequence[Any] | None:
    """Of sorted entries that start with offsets and lie apart, the first to overlap a span."""
    at = bisect_right(entries, start, key=itemgetter(1))
    return entries[at] if at < len(entries) and entries[at][0] < end else None


def overlay(words: Sequence[Sequence[Any]], overrides: Sequence[Sequence[Any]]) -> list[Word]:
    rest = [Word(*word[:3]) for word in words if not overlapping(overrides, *word[:2])]
    return sorted(rest + [Word(*override) for override in overrides])


def words_of(block: Block) -> list[Word]:
    """The words as the editor sees them, with glossaries, keeps and locks applied."""
    return overlay(block.words, block.overrides)


def unanalysed(block: Block) -> list[Span]:
    """The stretches that no analysed sentence covers."""
    edges = [0, *(edge for sentence in block.sentences for edge in sentence), len(block.text)]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return [Span(start, end) for start, end in gaps if any(map(str.isalnum, block.text[start:end]))]


def sentence_around(block: Block, start: int, end: int) -> Span:
    """The sentence that holds a span. Where none is analysed yet, go by the punctuation."""
    sentence = overlapping(block.sentences, start, end)
    if sentence and sentence[0] <= start and end <= sentence[1]:
        return Span(*sentence)
    text, first, last = block.text, max(0, start - LONGEST_CONTEXT), end + LONGEST_CONTEXT
    first = max((stop.end() for stop in SENTENCE_END.finditer(text, first, start)), default=first)
    last = stop.end() if (stop := SENTENCE_END.search(text, end, last)) else last
    return Span(first, end + len(text[end:last].rstrip()))
