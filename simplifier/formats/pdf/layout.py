"""Find paragraphs, headings and lists in lines of text, from where they stand on their pages."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from simplifier.formats.typesetting import BULLET, NUMBER, breaks_sentence, ends_sentence

_LEADING_SLACK = 1.2
_HEADING_GROWTH = 1.15
_LONGEST_HEADING = 25


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """Lengths are in points, from the page's bottom left. Pieces of one line share a ``row``."""

    page: int
    page_height: float
    row: int
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool


def paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    found: list[list[Line]] = []
    for stack in _stacks(lines):
        edge = max(line.right for line in stack)
        runs_on = bool(found) and _runs_on(found[-1][-1], stack[0])
        if not runs_on:
            found.append([])
        found[-1].append(stack[0])
        for line, following in pairwise(stack):
            if _starts_paragraph(line, following, edge, first=len(found[-1]) == 1):
                found.append([])
            found[-1].append(following)
    return found


def leading_of(lines: Sequence[Line]) -> float:
    """The step from one line of a paragraph to the next, in type sizes."""
    steps = Counter(round(step, 1) for a, b in pairwise(lines) if 0.9 < (step := _step(a, b)) < 2.5)
    within = Counter(
        round(step, 1)
        for a, b in pairwise(lines)
        if 0.9 < (step := _step(a, b)) < 2.5 and breaks_sentence(a.text, b.text)
    )
    return max((within or steps).most_common(1)[0][0], 1.2) if steps else 1.2


def _stacks(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Runs of lines in one type size, each straight under the one before."""
    leading, start = leading_of(lines), 0
    for index, (line, following) in enumerate(pairwise(lines), 1):
        close = -0.5 < _step(line, following) <= leading * _LEADING_SLACK
        if not close or line.page != following.page or abs(line.size - following.size) > 0.5:
            yield list(lines[start:index])
            start = index
    if lines:
        yield list(lines[start:])


def _step(line: Line, following: Line) -> float:
    return (line.baseline - following.baseline) / line.size


def _has_marker(line: Line) -> bool:
    return bool(BULLET.match(line.text) or NUMBER.match(line.text))


def _runs_on(line: Line, following: Line) -> bool:
    """Whether a sentence goes on over a gap, in the next column or on the next page."""
    alike = abs(line.size - following.size) <= 0.5 and line.bold == following.bold
    return alike and not _has_marker(following) and _continues(line, following)


def _continues(line: Line, following: Line) -> bool:
    return len(line.text.split()) > 3 and breaks_sentence(line.text, following.text)


def _starts_paragraph(line: Line, following: Line, edge: float, first: bool) -> bool:
    """``edge`` is how far to the right the lines of this stack reach."""
    if _has_marker(following):
        return True
    hyphenated = re.search(r"\w-$", line.text[-2:])
    if hyphenated or _step(line, following) < 0.5 or _continues(line, following):
        return False
    word = following.text.partition(" ")[0]
    word_width = (following.right - following.left) * (len(word) + 1) / len(following.text)
    room_left = line.right + word_width + line.size < edge
    indented = following.left - line.left > line.size and not (first and _has_marker(line))
    narrow = len(line.text) < 25 and len(following.text) < 25 and not following.text[0].islower()
    changes_weight = line.bold != following.bold
    return room_left or narrow or changes_weight or (indented and ends_sentence(line.text))


def heading_levels(found: Sequence[Sequence[Line]]) -> list[int]:
    """For each paragraph, its rank if larger or bolder type shows it to be a heading, or 0."""
    type_used: Counter[tuple[float, bool]] = Counter()
    for line in (line for lines in found for line in lines):
        type_used[line.size, line.bold] += len(line.text)
    body_size, body_bold = type_used.most_common(1)[0][0]

    def heading_size(lines: Sequence[Line]) -> float | None:
        text, size = " ".join(line.text for line in lines), lines[0].size
        if len(text.split()) > _LONGEST_HEADING or BULLET.match(text) or text[-1] in ".,;":
            return None
        bold = all(line.bold for line in lines) and not body_bold and size >= body_size
        return size if size >= body_size * _HEADING_GROWTH or bold else None

    sizes = [heading_size(lines) for lines in found]
    ranked = [size for size, _ in groupby(sorted(filter(None, sizes), reverse=True))]
    return [min(ranked.index(size) + 1, 6) if size else 0 for size in sizes]
