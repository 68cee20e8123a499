"""Carry spans and operations forward, over operations that they did not know of."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.history.steps import Formatting, MeasuredJoin, Step, TextStep, keys_of
from simplifier.formats.operations import Restyle, Rewrite, SetMark, Split
from simplifier.text.edits import Edit

# How near a change may come before a span no longer stands.
INSIDE = -1
TOUCHING = 0
NEARBY = 3  # A change this close to a sentence's edge may move the edge.


class Place(NamedTuple):
    block: str
    start: int
    end: int


class Overlap(Exception):
    """Two operations change the same characters."""


def carry(place: Place, steps: Iterable[Step], reach: int = TOUCHING) -> Place | None:
    """Return where a span stands after the steps, or None if one came within reach of it."""
    block, start, end = place
    for step in steps:
        shift = 0
        if isinstance(step, MeasuredJoin) and step.next == block:
            if start <= reach:
                return None
            block, shift = step.block, step.at
        elif step.block != block or isinstance(step, Formatting):
            continue
        elif isinstance(step, Rewrite):
            for edit in step.edits:
                if edit.end < start - reach:
                    shift += edit.growth
                elif edit.start <= end + reach:
                    return None
        elif start - reach <= step.at <= end + reach:
            return None
        elif isinstance(step, Split) and step.at <= start:
            block, shift = step.new, -step.at
        start, end = start + shift, end + shift
    return Place(block, start, end)


def transform(
    mine: Sequence[Step], theirs: Sequence[Step], caret: Place | None = None
) -> tuple[list[Step], list[Step]]:
    """Given two changes to one text, return mine to apply after theirs, and theirs after mine.

    Both ways lead to the same text. Where both insert at one point, theirs comes first, unless
    mine goes on from ``caret``, where its author last typed: two people's letters never alternate.
    """
    theirs = [step for step in theirs if not isinstance(step, Formatting)]
    if not keys_of(mine) & keys_of(theirs):
        return list(mine), list(theirs)
    carried: list[Step] = []
    others = [step for step in _single_edits(theirs) if not isinstance(step, Formatting)]
    family, relevant = _families([*mine, *theirs]), defaultdict(list)
    for index, other in enumerate(others):
        relevant[family[other.block][0]].append(index)
    for step in _single_edits(mine):
        indexes = relevant[family[step.block][0]]
        if isinstance(step, Formatting):
            carried += _formatting_over(step, [others[index] for index in indexes])
            continue
        first, caret = Place(step.block, *_extent(step)) == caret, caret_after([step])
        for index in indexes:
            other = others[index]
            step, others[index] = _over(step, other, first), _over(other, step, not first)
        carried.append(step)
    return carried, list(others)


def caret_after(steps: Sequence[Step]) -> Place | None:
    """The end of what the last step wrote, if it is one edit."""
    match steps:
        case [*_, Rewrite(block=block, edits=(edit,))]:
            end = edit.start + len(edit.text)
            return Place(block, end, end)
    return None


def _formatting_over(step: Formatting, others: Sequence[TextStep]) -> list[Formatting]:
    if isinstance(step, Restyle):
        if any(isinstance(other, MeasuredJoin) and other.next == step.block for other in others):
            raise Overlap
        return [step]
    marks = [step]
    for other in others:
        marks = [m for mark in marks for m in _mark_over(mark, other) if m.start < m.end]
    return list(marks)


def _mark_over(mark: SetMark, other: TextStep) -> list[SetMark]:
    """A mark takes in what replaces its text, and a split makes two of it."""
    start, end = mark.start, mark.end
    if isinstance(other, MeasuredJoin) and other.next == mark.block:
        return [replace(mark, block=other.block, start=start + other.at, end=end + other.at)]
    if isinstance(other, MeasuredJoin) or other.block != mark.block:
        return [mark]
    if isinstance(other, Split):
        tail = replace(mark, block=other.new, start=max(start - other.at, 0), end=end - other.at)
        return [replace(mark, end=min(end, other.at)), tail]
    [edit] = other.edits
    if end <= edit.start:
        return [mark]
    if edit.start < start or edit.end <= start:
        start = max(start, edit.end) + edit.growth
    return [replace(mark, start=start, end=max(end, edit.end) + edit.growth)]


def _families(steps: Sequence[Step]) -> dict[str, list[str]]:
    """The blocks that splits and joins link each block to. Steps on others cannot affect it."""
    family = {key: [key] for key in keys_of(steps)}
    for step in steps:
        linked = sorted((family[key] for key in keys_of([step])), key=len)
        if (smaller := linked[0]) is not (larger := linked[-1]):
            larger += smaller
            family |= dict.fromkeys(smaller, larger)
    return family


def _single_edits(steps: Iterable[Step]) -> list[Step]:
    singles: list[Step] = []
    for step in steps:
        if isinstance(step, Rewrite):
            singles += [Rewrite(step.block, (edit,)) for edit in reversed(step.edits)]
        else:
            singles.append(step)
    return singles


def _over(step: TextStep, other: TextStep, first: bool) -> TextStep:
    """Rewrite ``step`` to follow ``other``. ``first`` says that it wins a tie for a position."""
    if isinstance(other, MeasuredJoin):
        if isinstance(step, MeasuredJoin) and step.next == other.next:
            raise Overlap
        return _moved(step, other.block, other.at) if step.block == other.next else step
    if isinstance(step, Split) and isinstance(other, Split) and step.new == other.new:
        raise Overlap
    if step.block != other.block:
        return step
    if not isinstance(step, MeasuredJoin) and _precedes(step, other, first):
        return step
    if isinstance(other, Split):
        return _moved(step, other.new, -other.at)
    return _moved(step, step.block, other.edits[0].growth)


def _precedes(step: Rewrite | Split, other: Rewrite | Split, first: bool) -> bool:
    (start, end), (other_start, other_end) = _extent(step), _extent(other)
    before, after = end <= other_start, other_end <= start
    if before and after:  # Text typed at the point of a split stays in the first half.
        return first if type(step) is type(other) else isinstance(step, Rewrite)
    if not before and not after:
        raise Overlap
    return before


def _extent(step: TextStep) -> tuple[int, int]:
    if not isinstance(step, Rewrite):
        return step.at, step.at
    return step.edits[0].start, step.edits[0].end


def _moved(step: TextStep, block: str, shift: int) -> TextStep:
    if isinstance(step, Rewrite):
        edit = step.edits[0]
        return Rewrite(block, (Edit(edit.start + shift, edit.end + shift, edit.text),))
    return replace(step, block=block, at=step.at + shift)
