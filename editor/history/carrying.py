"""Carry spans and operations forward, over operations that they did not know of."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from editor.history.steps import MeasuredJoin, Step, keys_of
from simplifier.formats.operations import Rewrite, Split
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
        elif step.block != block:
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


def transform(mine: Sequence[Step], theirs: Sequence[Step]) -> tuple[list[Step], list[Step]]:
    """Given two changes to one text, return mine to apply after theirs, and theirs after mine.

    Both ways lead to the same text. Where both insert at one point, theirs comes first.
    """
    if not keys_of(mine) & keys_of(theirs):
        return list(mine), list(theirs)
    carried, others = [], _single_edits(theirs)
    family, relevant = _families([*mine, *theirs]), defaultdict(list)
    for index, other in enumerate(others):
        relevant[family[other.block][0]].append(index)
    for step in _single_edits(mine):
        for index in relevant[family[step.block][0]]:
            other = others[index]
            step, others[index] = _over(step, other, first=False), _over(other, step, first=True)
        carried.append(step)
    return carried, others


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


def _over(step: Step, other: Step, first: bool) -> Step:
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


def _extent(step: Rewrite | Split) -> tuple[int, int]:
    if isinstance(step, Split):
        return step.at, step.at
    return step.edits[0].start, step.edits[0].end


def _moved(step: Step, block: str, shift: int) -> Step:
    if isinstance(step, Rewrite):
        edit = step.edits[0]
        return Rewrite(block, (Edit(edit.start + shift, edit.end + shift, edit.text),))
    return replace(step, block=block, at=step.at + shift)
