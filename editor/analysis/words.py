"""A block's words and sentences, as its stored analysis gives them."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from editor.models import Block
from simplifier.review.results import RatedWord
from simplifier.review.rules import KEPT
from simplifier.text.edits import Span
from simplifier.text.readability import count
from simplifier.text.tokenizer import sentence_spans

LONGEST_CONTEXT = 1000


def percent(difficulty: float) -> int:
    """Round down, so that a word under a threshold stays under it."""
    return math.floor(difficulty * 100 + 1e-9)


def overlapping(entries: Sequence[Sequence[Any]], start: int, end: int) -> Sequence[Any] | None:
    """Of sorted entries that start with offsets and lie apart, the first to overlap a span."""
    at = bisect_right(entries, start, key=itemgetter(1))
    return entries[at] if at < len(entries) and entries[at][0] < end else None


def sentence_entry(text: str, sentence: Span) -> list[Any]:
    counts = count(text, [sentence])
    return [sentence.start, sentence.end, counts.words, counts.syllables]


def word_entry(word: RatedWord) -> list[Any]:
    return [word.start, word.end, percent(word.difficulty), word.tag, word.spared, word.level]


def words_json(block: Block) -> list[list[Any]]:
    """The words as clients see them, with what editors have kept."""
    return [
        [start, end, rating / 100, KEPT if overlapping(block.spared, start, end) else spared]
        for start, end, rating, _, spared, *_ in block.words
    ]


def unanalysed(block: Block) -> list[Span]:
    """The stretches that no analysed sentence covers."""
    edges = [0, *(edge for sentence in block.sentences for edge in sentence[:2]), len(block.text)]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return [Span(start, end) for start, end in gaps if any(map(str.isalnum, block.text[start:end]))]


def sentence_around(block: Block, start: int, end: int) -> Span:
    """The sentence that holds a span. It need not be analysed yet."""
    sentence = overlapping(block.sentences, start, end)
    if sentence and sentence[0] <= start and end <= sentence[1]:
        return Span(*sentence[:2])
    first = max(0, start - LONGEST_CONTEXT)
    nearby = sentence_spans(block.text[first : end + LONGEST_CONTEXT])
    touched = [s for s in nearby if s.start + first < end and start < s.end + first]
    edges = [start, end, *(first + edge for s in touched for edge in (s.start, s.end))]
    return Span(min(edges), max(edges))
