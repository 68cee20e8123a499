"""What changed between two texts, in whole words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile

from rapidfuzz.distance import LCSseq

TOKEN = re.compile(r"\w+|\W")
SPACED_TOKEN = re.compile(r"\w+ ?|[^\w\s] ?|\s")
"""With spaces as tokens of their own, the longest match would be one of spaces."""

CONTEXT = 40
MOST_PAIRS = 16_000_000
"""Matching takes quadratic time, so longer texts are cut in two first."""

Segment = tuple[str, str]


def shared_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items two sequences have in common before they part."""
    return sum(takewhile(bool, (a == b for a, b in zip(first, second, strict=False))))


def segments(before: str, after: str) -> list[Segment]:
    """Cut both texts into matching pieces, which are equal where nothing changed."""
    head, (old, new), tail = _trimmed((before, after))
    matched = _matched(SPACED_TOKEN.findall(old), SPACED_TOKEN.findall(new))
    pieces = [piece for segment in _merged(matched) for piece in _trimmed(segment)]
    return list(_merged(filter(any, (head, *pieces, tail))))


def changes(block: str, before: str, after: str) -> list[dict[str, str]]:
    """Each changed stretch of a block, with the text that stood around it."""
    found, start = [], 0
    for was, now in segments(before, after):
        end = start + len(was)
        if was != now:
            found.append(change(block, before, start, end, was, now))
        start = end
    return found


def change(block: str, text: str, start: int, end: int, was: str, now: str) -> dict[str, str]:
    left, right = text[max(0, start - CONTEXT) : start], text[end : end + CONTEXT]
    return {"block": block, "left": left, "before": was, "after": now, "right": right}


def _trimmed(segment: Segment) -> tuple[Segment, Segment, Segment]:
    """The words that both sides start with, the rest, and the words that both end with."""
    old, new = map(TOKEN.findall, segment)
    head = shared_start(old, new)
    tail = shared_start(old[head:][::-1], new[head:][::-1])
    start, end = "".join(old[:head]), "".join(old[len(old) - tail :])
    rest = "".join(old[head : len(old) - tail]), "".join(new[head : len(new) - tail])
    return (start, start), rest, (end, end)


def _merged(pieces: Iterable[Segment]) -> Iterator[Segment]:
    for _, run in groupby(pieces, lambda piece: piece[0] == piece[1]):
        old, new = zip(*run, strict=True)
        yield "".join(old), "".join(new)


def _matched(old: list[str], new: list[str]) -> Iterator[Segment]:
    if len(old) * len(new) > MOST_PAIRS:
        i, j = _middle(old, new)
        yield from _matched(old[:i], new[:j])
        yield from _matched(old[i:], new[j:])
    else:
        for _, a, b, c, d in LCSseq.opcodes(old, new).as_list():
            yield "".join(old[a:b]), "".join(new[c:d])


def _middle(old: list[str], new: list[str]) -> tuple[int, int]:
    """Where to cut both: at three words near the middle that each has once, if there are any."""
    was, now = (list(zip(side, side[1:], side[2:], strict=False)) for side in (old, new))
    counts, places = Counter(was + now), {words: j for j, words in enumerate(now)}
    half = len(old) // 2
    for i in sorted(range(half // 2, min(len(was), half * 3 // 2)), key=lambda i: abs(i - half)):
        if counts[was[i]] == 2 and was[i] in places:
            return i, places[was[i]]
    return half, len(new) // 2
