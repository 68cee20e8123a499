"""Find where the items of a list inside a sentence may start.

The parse is often wrong about the first item, and about long lists. So its runner-up arcs, the
punctuation, repeated words and labels such as "(a)" each give readings too.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from simplifier.checks.sentences.outline import Outline

CONJUNCTIONS = frozenset({"and", "or", "and/or", "nor"})
RUNNER_UP = 0.03
"""The least probability of an arc that is tried."""

NUMBERINGS = (
    tuple("abcdefghijklmnopqrstuvwxyz"),
    tuple(map(str, range(1, 27))),
    tuple("i ii iii iv v vi vii viii ix x xi xii".split()),
)

Starts = tuple[int, ...]


def readings(outline: Outline) -> Iterator[tuple[str, Starts]]:
    """Each reading once, with what gave it."""
    places, seen = set(outline.places), set()
    found = [("labels", starts) for starts in _labelled(outline)]
    for form, later in (*_at_semicolons(outline), *_parsed(outline), *_at_commas(outline)):
        if form == "semicolons" or _are_phrases(outline, later):
            found += [(form, (first, *later)) for first in _first_starts(outline, form, later)]
    for form, starts in found:
        if form != "labels" and any(outline.word(at) == "(" for at in starts):
            continue
        if starts not in seen and places.issuperset(starts) and _has_words(outline, starts):
            seen.add(starts)
            yield form, starts


def joiner_before(outline: Outline, start: int) -> int | None:
    """The "and", "or" or "as well as" that leads to an item."""
    at = outline.before_separators(start)
    if at >= 3 and outline.words[at - 3 : at] in (["as", "well", "as"], ["and", "/", "or"]):
        return at - 3
    return at - 1 if outline.word(at - 1) in CONJUNCTIONS else None


def item_stop(outline: Outline, next_start: int) -> int:
    """The token after an item's last word."""
    joiner = joiner_before(outline, next_start)
    return outline.before_separators(next_start if joiner is None else joiner)


def after_joiner(outline: Outline, at: int) -> int:
    at = outline.after_separators(at)
    after = outline.says(at, "as well as") or outline.says(at, "and / or")
    return outline.after_separators(after or at + (outline.word(at) in CONJUNCTIONS))


def _has_words(outline: Outline, starts: Starts) -> bool:
    stops = [*(item_stop(outline, start) for start in starts[1:]), outline.end]
    return all(
        start < stop and outline.length(start, stop) and not outline.is_separator(start)
        for start, stop in zip(starts, stops, strict=True)
    )


def _are_phrases(outline: Outline, later: Starts) -> bool:
    """Whether the parse finds the middle items whole, but for one slip."""
    tops = (outline.tops(start, item_stop(outline, after)) for start, after in pairwise(later))
    return sum(len(own) - 1 for own in tops) <= 1


def _labelled(outline: Outline) -> Iterator[Starts]:
    """Items that the author lettered or numbered."""
    labels = [
        (at, outline.word(at + (outline.words[at] == "(")))
        for at in outline.places
        if outline.word(at + 1 + (outline.words[at] == "(")) == ")"
    ]
    for numbering in NUMBERINGS if len(labels) > 1 else ():
        starts: list[int] = []
        for at, label in labels:
            if label == numbering[0] and len(starts) < 2:
                starts = [at]
            elif starts and (label,) == numbering[len(starts) :][:1] and _is_parted(outline, at):
                starts.append(at)
        if len(starts) > 1:
            yield tuple(starts)


def _is_parted(outline: Outline, start: int) -> bool:
    return outline.follows_pause(start) or joiner_before(outline, start) is not None


def _at_semicolons(outline: Outline) -> Iterator[tuple[str, Starts]]:
    later = tuple(after_joiner(outline, at) for at in outline.places if outline.words[at] == ";")
    if later and later[-1] < outline.end:
        listed = joiner_before(outline, later[-1]) is not None or ":" in outline.words
        if listed or len(later) > 1:
            yield "semicolons", later


def _parsed(outline: Outline) -> Iterator[tuple[str, Starts]]:
    for head in range(outline.end):
        if others := outline.children(head, {"conj"}):
            later = tuple(after_joiner(outline, outline.left_edge(at)) for at in others)
            if later[-1] >= outline.end or not all(_is_parted(outline, at) for at in later):
                continue
            if joiner_before(outline, later[-1]) is not None or len(later) > 1:
                yield "parse", later


def _at_commas(outline: Outline) -> Iterator[tuple[str, Starts]]:
    """From each conjunction back over the commas, while the parts start alike."""
    parts = [
        at for at in outline.places if _is_parted(outline, at) and at == after_joiner(outline, at)
    ]
    for last, start in enumerate(parts):
        if joiner_before(outline, start) is None:
            continue
        later = [start]
        for at in reversed(parts[:last]):
            if outline.follows_pause(at) and _word_class(outline, at) == _word_class(
                outline, start
            ):
                later.insert(0, at)
                if len(later) > 1 and not _continues(outline, parts, at, start):
                    yield "commas", tuple(later)
        if outline.words[start] in outline.words[:start] and outline.tokens[start].pos != "DET":
            yield "echo", (start,)


def _continues(outline: Outline, parts: Sequence[int], at: int, last: int) -> bool:
    """Whether a short part of the same kind stands just before, so that the list starts earlier."""
    index = parts.index(at)
    return (
        index > 0
        and outline.length(parts[index - 1], at) <= 3
        and outline.follows_pause(parts[index - 1])
        and _word_class(outline, parts[index - 1]) == _word_class(outline, last)
    )


def _word_class(outline: Outline, at: int) -> str:
    token = outline.tokens[at]
    if token.pos in ("DET", "ADJ", "NOUN", "PROPN", "NUM") or token.tag == "PRP$":
        return "nominal"
    return token.tag


def _first_starts(outline: Outline, form: str, later: Starts) -> list[int]:
    second, stop = later[0], item_stop(outline, later[0])
    echoes = [at for at in range(1, stop) if outline.words[at] == outline.words[second]]
    if form == "echo":
        return echoes[-1:]
    found = set(echoes[-1:] if outline.tokens[second].pos != "DET" else ())
    found.update(at + 1 for at in range(stop - 1) if outline.words[at] == ":")
    top = outline.top(second, item_stop(outline, later[1]) if later[1:] else outline.end)
    arcs = outline.sentence.arcs
    heads = [] if arcs is None else (arcs[top, :stop] > RUNNER_UP).nonzero()[0].tolist()
    heads.append(outline.tokens[top].head)
    # In "a copy of X, Y and Z", the parse cannot tell whether Y is a copy.
    heads += [
        outline.tokens[at].head for at in heads[-1:] if later[1:] and outline.relation(at) == "nmod"
    ]
    for head in set(heads):
        if 0 <= head < stop:
            edges = [head, *(outline.left_edge(at) for at in outline.children(head) if at < head)]
            found.update(at for at in edges if _starts_alike(outline, at, head, second))
    return [at for at in sorted(found) if at in echoes or len(outline.tops(at, stop)) <= 2]


def _starts_alike(outline: Outline, at: int, head: int, second: int) -> bool:
    """A noun's items start alike if both are nominal; others if they are verbs, or as tagged."""
    first, other = outline.tokens[at], outline.tokens[second]
    if _word_class(outline, at) == _word_class(outline, second) or first.pos == other.pos:
        return True
    if {first.pos, other.pos} <= {"VERB", "AUX", "ADV"}:
        return True
    return first.relation not in ("case", "mark", "punct", "cc") and (
        at == head or at == outline.left_edge(head) or outline.relation(at - 1) in ("case", "mark")
    )
