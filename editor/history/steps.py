"""Operations as revisions store them, and what each does to the blocks that it names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from simplifier.errors import InputError
from simplifier.formats.blocks import Block as Content
from simplifier.formats.limits import MAX_CHARACTERS
from simplifier.formats.marking import mark_block
from simplifier.formats.operations import (
    Join,
    Restyle,
    Rewrite,
    SetMark,
    Split,
    edit_block,
    join_blocks,
    operation_from_json,
    restyle_block,
    split_block,
)
from simplifier.text.edits import Edit, check_batch

KEY = re.compile(r"\A[A-Za-z0-9_-]{1,40}\Z")


@dataclass(frozen=True, slots=True)
class MeasuredJoin(Join):
    """A join that knows the first block's length, so that offsets can be carried over it."""

    at: int

    def to_json(self) -> dict[str, Any]:
        return {**Join.to_json(self), "at": self.at}


TextStep = Rewrite | Split | MeasuredJoin
Formatting = Restyle | SetMark
Step = TextStep | Formatting


def step_from_json(data: Any) -> Step:
    step = operation_from_json(data)
    if isinstance(step, Join):
        if not isinstance(data.get("at"), int):
            raise InputError("A join needs `at`, the length of the first block.")
        step = MeasuredJoin(step.block, step.next, data["at"])
    if isinstance(step, Rewrite):
        check_batch(step.edits, MAX_CHARACTERS)
    elif isinstance(step, SetMark):
        if not 0 <= step.start <= step.end <= MAX_CHARACTERS:
            raise InputError("A mark needs `start` and `end` to be a span in its block.")
    elif not isinstance(step, Restyle) and not 0 <= step.at <= MAX_CHARACTERS:
        raise InputError("A split or a join needs `at` to be an offset in its block.")
    if not all(map(KEY.match, keys_of([step]))):
        raise InputError("A block id is 1 to 40 letters, digits, hyphens or underscores.")
    return step


def read_steps(data: Iterable[Any]) -> list[Step]:
    return [step_from_json(item) for item in data]


def write_steps(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [step.to_json() for step in steps]


def keys_of(steps: Iterable[Step]) -> set[str]:
    """The ids of the blocks that the steps change, make or remove."""
    keys = set()
    for step in steps:
        keys.add(step.block)
        if isinstance(step, Split | MeasuredJoin):
            keys.add(step.new if isinstance(step, Split) else step.next)
    return keys


def perform(step: Step, contents: Mapping[str, Content | None]) -> dict[str, Content | None]:
    """Return what a step makes of the blocks that it names. None stands for no block."""
    content = _existing(step.block, contents)
    match step:
        case Rewrite():
            return {step.block: edit_block(content, step.edits)}
        case Split():
            if contents.get(step.new):
                raise InputError(f"There is already a block {step.new}.")
            head, tail = split_block(content, step.at, step.new)
            return {step.block: head, step.new: tail}
        case MeasuredJoin():
            if step.at != len(content.text):
                raise InputError(f"The block {step.block} is not {step.at} characters long.")
            joined = join_blocks(content, _existing(step.next, contents))
            return {step.block: joined, step.next: None}
        case Restyle():
            return {step.block: restyle_block(content, step)}
        case SetMark():
            return {step.block: mark_block(content, step)}


def invert(step: Step, text: str) -> Step:
    """Return the step that undoes one, given its block's text before it.

    It brings back text and breaks. Of formatting it only names the block.
    """
    match step:
        case Restyle() | SetMark():
            return Rewrite(step.block, ())
        case Split():
            return MeasuredJoin(step.block, step.new, step.at)
        case MeasuredJoin():
            return Split(step.block, step.at, step.next)
    edits, shift = [], 0
    for edit in step.edits:
        start = edit.start + shift
        edits.append(Edit(start, start + len(edit.text), text[edit.start : edit.end]))
        shift += edit.growth
    return Rewrite(step.block, tuple(edits))


def _existing(key: str, contents: Mapping[str, Content | None]) -> Content:
    if content := contents.get(key):
        return content
    raise InputError(f"The document has no block {key}.")
