"""Put emphasis and links on a block's prose, and take them off."""

import re
from collections.abc import Callable
from dataclasses import replace

from simplifier.errors import InputError
from simplifier.formats.blocks import Block, Mark, merge_marks
from simplifier.formats.operations import SetMark

_OPPOSITE = {"superscript": "subscript", "subscript": "superscript"}
_SAFE_ADDRESS = re.compile(r"(?:https?://|mailto:|tel:|(?!//)(?![^/?#]*:))[^\s\\]*", re.IGNORECASE)
_LONGEST_ADDRESS = 2_000


def check_link(operation: SetMark, in_file: Callable[[str], bool]) -> None:
    """Refuse an address that could run code or open a file, unless the upload already had it."""
    href = operation.href
    if not ((len(href) <= _LONGEST_ADDRESS and _SAFE_ADDRESS.fullmatch(href)) or in_file(href)):
        raise InputError(
            "A link must lead to a web page, an email address or a phone number, "
            f"and have no spaces and at most {_LONGEST_ADDRESS:,} characters."
        )


def mark_block(block: Block, operation: SetMark) -> Block:
    """A link replaces any other on its stretch. Raising and lowering replace each other."""
    start, end, kind = operation.start, operation.end, operation.kind
    if not block.editable:
        raise InputError("This part of the document cannot be edited.")
    if not 0 <= start <= end <= len(block.text):
        raise InputError(f"A text of {len(block.text)} characters has no span {start} to {end}.")
    cleared = (kind, _OPPOSITE.get(kind)) if operation.on else (kind,)
    marks = [Mark(start, end, kind, operation.href)] if operation.on else []
    for mark in block.marks:
        marks += outside(mark, start, end) if mark.kind in cleared else [mark]
    return replace(block, marks=merge_marks(marks))


def outside(mark: Mark, start: int, end: int) -> list[Mark]:
    halves = replace(mark, end=min(mark.end, start)), replace(mark, start=max(mark.start, end))
    return [half for half in halves if half.start < half.end]
