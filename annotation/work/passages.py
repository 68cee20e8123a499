"""Cuts a passage into what a page shows: paragraphs of words, with the text between them."""

from collections.abc import Sequence
from typing import NamedTuple


class Piece(NamedTuple):
    """``number`` is a word's index among the spans, and None for the text between words."""

    text: str
    number: int | None = None


def pieces(text: str, spans: Sequence[Sequence[int]]) -> list[list[Piece]]:
    """A span that overlaps the one before, as imported ones may, is left out."""
    paragraphs: list[list[Piece]] = [[]]

    def add_between(between: str) -> None:
        first, *others = between.split("\n\n")
        paragraphs[-1].append(Piece(first))
        paragraphs.extend([Piece(other)] for other in others)

    at = 0
    for number, (start, end, *_) in enumerate(spans):
        if start >= at:
            add_between(text[at:start])
            paragraphs[-1].append(Piece(text[start:end], number))
            at = end
    add_between(text[at:])
    return paragraphs
