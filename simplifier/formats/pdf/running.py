"""Find page numbers, and the headers and footers that repeat. In doubt, a line is body text."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby

from simplifier.formats.pdf.layout import Line, leading_of

_MARGIN = 0.12
"""The share of a page's height, at its top and at its foot, where running text may stand."""
_APART = 1.3
"""How many of the body's line steps away from it running text stands, at least."""
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
_ALONE = re.compile(
    r"[-–—(\[ ]*(?P<named>page |p\. ?)?(\d{1,5}|[ivx]+)(?: ?(?:of|/) ?\d+)?[-–—)\] ]*"
)
_AMONG_WORDS = re.compile(
    r"(?:\bpage|\bp\.|[|·•–—-]) ?(\d{1,5})\b|^(\d{1,5}) ?[|·•–—-]"
    r"|^(\d{1,5})(?=(?: [^\W\d]+){3})|^(?:[^\W\d]+ ){3,}(\d{1,5})$"
)


def running_lines(lines: Sequence[Line]) -> set[Line]:
    sizes = Counter[float]()
    for line in lines:
        sizes[line.size] += len(line.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    marginal = [line for line in lines if _edge(line) and line.size <= body_size + 1]
    pages_with = defaultdict(set)
    for line in marginal:
        for likeness in _likenesses(line):
            pages_with[likeness].add(line.page)
    enough = 2 if len({line.page for line in lines}) <= 5 else 3
    repeated = {
        line
        for line in marginal
        if _numbers_its_page(line)
        or any(len(pages_with[key]) >= enough for key in _likenesses(line))
    }
    gap = _APART * leading_of(lines) * body_size
    return {
        line
        for _, page in groupby(lines, key=lambda line: line.page)
        for line in _set_apart(list(page), repeated, gap)
    }


def _edge(line: Line) -> int:
    """1 in the top margin, -1 in the bottom one, and else 0."""
    share = line.baseline / (line.page_height or 1)
    return (share >= 1 - _MARGIN) - (share <= _MARGIN)


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() else _ROMAN.index(text) + 1 if text in _ROMAN else None


def _numbers_its_page(line: Line) -> bool:
    found = _ALONE.fullmatch(line.text.lower())
    return line.text in _ROMAN or bool(found and (found["named"] or found[2] == str(line.page)))


def _likenesses(line: Line) -> Iterator[Hashable]:
    """What it shares with its like on other pages: all, or all but a number that counts them."""
    text, height = line.text.lower(), round(line.baseline / 4)
    yield text, height
    for found in filter(None, (_ALONE.fullmatch(text), *_AMONG_WORDS.finditer(text))):
        group = found.lastindex or 0
        if (number := _number(found[group])) is not None:
            yield text[: found.start(group)], text[found.end(group) :], number - line.page, height


def _set_apart(page: Sequence[Line], repeated: set[Line], gap: float) -> Iterator[Line]:
    """Those that are further out than all of the page's body, and not just its next line."""
    inner = [line.baseline for line in page if not _edge(line)]
    for edge in (1, -1):
        outward = sorted(
            (ln for ln in page if _edge(ln) == edge), key=lambda ln: edge * ln.baseline
        )
        reach = max((edge * baseline for baseline in inner), default=None)
        apart = False
        for height, row in groupby(outward, key=lambda line: round(edge * line.baseline)):
            pieces = list(row)
            apart = apart or reach is None or height - reach > gap
            if apart and repeated.issuperset(pieces):
                yield from pieces
            else:
                reach, apart = height, False
