"""What changed between two texts, in whole words."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import takewhile

TOKEN = re.compile(r"\w+|\W")
CONTEXT = 40
MOST_PAIRS = 4_000_000


def shared_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items two sequences have in common before they part."""
    return sum(takewhile(bool, (a == b for a, b in zip(first, second, strict=False))))


def segments(before: str, after: str) -> list[tuple[str, str]]:
    """Cut both texts into matching pieces, which are equal where nothing changed."""
    old, new = TOKEN.findall(before), TOKEN.findall(after)
    head = shared_start(old, new)
    tail = shared_start(old[head:][::-1], new[head:][::-1])
    start, end = "".join(old[:head]), "".join(old[len(old) - tail :])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(old) * len(new) > MOST_PAIRS:  # Matching takes quadratic time.
        old, new = ["".join(old)], ["".join(new)]
    opcodes = SequenceMatcher(str.isspace, old, new, autojunk=False).get_opcodes()
    middle = [("".join(old[a:b]), "".join(new[c:d])) for _, a, b, c, d in opcodes]
    return [piece for piece in [(start, start), *middle, (end, end)] if any(piece)]


def changes(block: str, before: str, after: str) -> list[dict[str, str]]:
    """Each changed stretch of a block, with the text that stood around it."""
    found, start = [], 0
    for was, now in segments(before, after):
        end = start + len(was)
        if was != now:
            left, right = before[max(0, start - CONTEXT) : start], before[end : end + CONTEXT]
            found.append(
                {"block": block, "left": left, "before": was, "after": now, "right": right}
            )
        start = end
    return found
