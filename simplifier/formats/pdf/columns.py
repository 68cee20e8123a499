"""Read columns one after the other, even where the file stores them row by row."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from simplifier.formats.pdf.layout import Line
from simplifier.formats.typesetting import breaks_sentence

_MOST_GUTTERS = 6
_FEWEST_WORDS = 3
"""In a column's average line. A table's cells and a list's numbers have fewer."""
_FLOWING = 1 / 3
"""The share of a column's lines that end in mid-sentence, at least."""


def in_reading_order(pieces: Sequence[Line]) -> Iterator[Line]:
    """``pieces`` are lines that were cut at wide gaps. All but columns are joined again."""
    for _, found in groupby(pieces, key=lambda piece: piece.page):
        page = list(found)
        for gutter in _gutters(page):
            page = list(_sorted_by_side(page, gutter))
        for _, same in groupby(page, key=lambda piece: piece.row):
            row = list(same)
            longest = max(row, key=lambda piece: len(piece.text))
            text, bold = " ".join(p.text for p in row), all(p.bold for p in row)
            yield replace(longest, text=text, left=row[0].left, right=row[-1].right, bold=bold)


def _gutters(page: Sequence[Line]) -> list[float]:
    """Just left of where several pieces start that follow one beside them."""
    starts = Counter(
        round(second.left) - 2
        for first, second in pairwise(page)
        if first.right < second.left and abs(first.baseline - second.baseline) < 2 * first.size
    )
    return sorted(start for start, count in starts.most_common(_MOST_GUTTERS) if count > 1)


def _sorted_by_side(page: Sequence[Line], gutter: float) -> Iterator[Line]:
    for crosses, found in groupby(page, key=lambda piece: piece.left < gutter < piece.right):
        band = list(found)
        left = [piece for piece in band if piece.left < gutter]
        right = [piece for piece in band if piece.left >= gutter]
        turns = sum((a.left < gutter) != (b.left < gutter) for a, b in pairwise(band))
        by_row = not crosses and turns >= max(3, min(len(left), len(right)))
        yield from left + right if by_row and _is_prose(left) and _is_prose(right) else band


def _is_prose(column: Sequence[Line]) -> bool:
    words = sum(len(line.text.split()) for line in column)
    flowing = sum(breaks_sentence(a.text, b.text) for a, b in pairwise(column))
    return words >= _FEWEST_WORDS * len(column) and flowing >= _FLOWING * (len(column) - 1)
