"""Pair the sentences of a text with those that they became, in time that grows with its length."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence

from simplifier.text.meaning.wording import LIST_MARKER, Wording, content
from simplifier.text.splitting import split_sentences

PARAGRAPH = re.compile(rf"\n\s*\n|\u2029|\n(?=[ \t]*{LIST_MARKER})")
ITEM = re.compile(rf"{LIST_MARKER}|[a-z]")
LONGEST_LIST = 2000
"""Up to this many characters, a list is read as one sentence with its lead-in."""
NEIGHBOURS = 3
LEAST_SHARED = 0.3


def changed_passages(before: str, after: str) -> list[tuple[Wording, Wording]]:
    """Group the sentences that differ, allowing for splits, joins, lists and moves.

    A sentence that was only taken out or put in is paired with an empty wording.
    """
    old, new = _sentences(before), _sentences(after)
    old, new = _without(old, new), _without(new, old)
    if len(old) == len(new) == 1:
        return [(Wording(old[0]), Wording(new[0]))]
    stems = [frozenset(content(sentence)) for sentence in (*old, *new)]
    sides = range(len(old)), range(len(old), len(stems))
    links: dict[int, set[int]] = defaultdict(set)
    for these, those in (sides, sides[::-1]):
        for one, other in _closest(these, those, stems).items():
            links[one].add(other)
            links[other].add(one)
    _link_strays(sides, links)
    passages, seen = [], set()
    for first in range(len(stems)):
        if first not in seen:
            group = _connected(first, links)
            seen.update(group)
            passages.append(
                (
                    Wording("\n".join(old[at] for at in group if at < len(old))),
                    Wording("\n".join(new[at - len(old)] for at in group if at >= len(old))),
                )
            )
    return passages


def _sentences(text: str) -> list[str]:
    sentences: list[str] = []
    listing = False
    for paragraph in filter(None, map(str.strip, PARAGRAPH.split(text))):
        listing = listing and bool(ITEM.match(paragraph)) and len(sentences[-1]) < LONGEST_LIST
        if listing:
            sentences[-1] += f"\n- {re.sub(f'^{LIST_MARKER}', '', paragraph)}"
        else:
            sentences += split_sentences(re.sub(f"^{LIST_MARKER}", "", paragraph))
            listing = paragraph.endswith((":", "—"))
    return sentences


def _without(sentences: Sequence[str], others: Sequence[str]) -> list[str]:
    spare = Counter(" ".join(sentence.split()) for sentence in others)
    kept = []
    for sentence in sentences:
        spare[key := " ".join(sentence.split())] -= 1
        if spare[key] < 0:
            kept.append(sentence)
    return kept


def _closest(these: range, those: range, stems: Sequence[frozenset[str]]) -> dict[int, int]:
    """Each sentence's best match, among the few nearest that have each of its words."""
    places = defaultdict(list)
    for at in those:
        for each in stems[at]:
            places[each].append(at)
    closest = {}
    for at in these:
        expected = those.start + (at - these.start + 0.5) * len(those) / len(these) - 0.5
        candidates = set()
        for each in stems[at]:
            middle = bisect_left(places[each], expected)
            candidates.update(places[each][max(0, middle - NEIGHBOURS) : middle + NEIGHBOURS])
        scores = [(len(stems[at] & stems[c]), -abs(c - expected), c) for c in candidates]
        if scores and max(scores)[0] >= LEAST_SHARED * len(stems[at]):
            closest[at] = max(scores)[2]
    return closest


def _link_strays(sides: tuple[range, range], links: dict[int, set[int]]) -> None:
    """A sentence in new words pairs with the stray at its place, or joins a neighbour's group."""
    if not all(sides):
        return
    strays = {at for side in sides for at in side if not links[at]}
    for these, those in (sides, sides[::-1]):
        for at in these:
            if not links[at]:
                last = max(links[at - 1]) if at - 1 in these else those.start - 1
                other = last + 1 if last + 1 in strays and last + 1 in those else last
                other = max(other, those.start)
                links[at].add(other)
                links[other].add(at)


def _connected(first: int, links: dict[int, set[int]]) -> list[int]:
    group, waiting = {first}, [first]
    while waiting:
        fresh = links[waiting.pop()] - group
        group |= fresh
        waiting += fresh
    return sorted(group)
