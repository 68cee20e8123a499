"""Spans and edits. Offsets are half-open and count code points.

A *batch* is a sorted sequence of edits that do not overlap, all against the same text.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from simplifier.errors import InputError


@dataclass(frozen=True, order=True, slots=True)
class Span:
    start: int
    end: int

    def overlaps(self, other: "Span | Edit") -> bool:
        return self.start < other.end and other.start < self.end


@dataclass(frozen=True, order=True, slots=True)
class Edit:
    """Replace the characters from ``start`` to ``end`` with ``text``."""

    start: int
    end: int
    text: str

    @property
    def growth(self) -> int:
        return len(self.text) - (self.end - self.start)


def check_span(text: str, start: int, end: int) -> None:
    if not 0 <= start < end <= len(text):
        raise InputError(f"{start} to {end} is not a span of this text of {len(text)} characters.")


def check_batch(edits: Iterable[Edit], length: int) -> None:
    """Raise ``InputError`` unless the edits are a batch against a text of that length."""
    position = 0
    for edit in edits:
        if not 0 <= edit.start <= edit.end <= length:
            raise InputError(
                f"The edit from {edit.start} to {edit.end} is outside the {length} characters."
            )
        if edit.start < position:
            raise InputError("Edits must be in order and must not overlap.")
        position = edit.end


def apply_edits(text: str, edits: Sequence[Edit]) -> str:
    check_batch(edits, len(text))
    pieces, position = [], 0
    for edit in edits:
        pieces += [text[position : edit.start], edit.text]
        position = edit.end
    return "".join(pieces) + text[position:]


def before_and_after(
    text: str, edits: Sequence[Edit], around: Iterable[Span] = ()
) -> tuple[str, str]:
    """The least stretch that holds a batch and the spans ``around`` it, before and after it."""
    parts: list[Span | Edit] = [*edits, *around]
    start, end = min(part.start for part in parts), max(part.end for part in parts)
    moved = [Edit(edit.start - start, edit.end - start, edit.text) for edit in edits]
    return text[start:end], apply_edits(text[start:end], moved)
