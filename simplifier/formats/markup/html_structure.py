"""Make headings, items and paragraphs in HTML, by rewriting the tags between paragraphs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from simplifier.formats.markup.elements import LISTS, Element
from simplifier.formats.markup.html import HtmlSource
from simplifier.formats.markup.html_chains import (
    Chain,
    Content,
    Unit,
    in_chain,
    new_chains,
    units_of,
)
from simplifier.formats.markup.patching import Replacement
from simplifier.formats.markup.revision import Revision
from simplifier.formats.markup.tags import without_anchor

_STEP = re.compile(r"^([ \t]*+)<[ou]l\b[^<>]*+>\s*\n\1([ \t]*+)<li\b", re.M | re.I)


def restructure_html(revision: Revision, again: HtmlSource, newline: str) -> Iterator[Replacement]:
    """``again`` is the revision's text, read again."""
    content: Content = defaultdict(list)
    for element in again.elements:
        content[element.parent].append(element)
    hosts = set()
    for paragraph in again.found:
        content[paragraph.frame].append(paragraph)
        if isinstance(host := paragraph.frame, Element) and revision.at(paragraph).restyled:
            while host.parent and in_chain(host):
                host = host.parent
            hosts.add(host)
    step = _STEP.search(revision.text) if hosts else None
    writer = _Writer(revision.text, newline, step[2] if step else "  ")
    for host in hosts:
        units = sorted(units_of(host, (), content, revision), key=lambda unit: unit.start)
        yield from writer.changes(host, units)


class _Writer:
    def __init__(self, text: str, newline: str, step: str) -> None:
        self._text, self._newline, self._step = text, newline, step
        self._indent = ""
        self._used: set[int] = set()

    def changes(self, host: Element, units: Sequence[Unit]) -> Iterator[Replacement]:
        first, last = units[0], units[-1]
        start = first.chain[0].tag.start if first.chain else first.start
        end = max(last.chain[0].end, last.end) if last.chain else last.end
        old = [Unit(start, start, ()), *units, Unit(end, end, ())]
        new = [(), *new_chains(units, host.lists), ()]
        for (before, after), chains in zip(pairwise(old), pairwise(new), strict=True):
            if unit := after if after.chain else before if before.chain else None:
                line = self._text[max(unit.chain[0].tag.start - 80, 0) : unit.chain[0].tag.start]
                self._indent = line[len(line.rstrip(" \t")) :]
            edge = (before is old[0], after is old[-1])
            yield from self._between(before, after, *chains, edge)

    def _between(
        self, before: Unit, after: Unit, left: Chain, right: Chain, edge: tuple[bool, bool]
    ) -> Iterator[Replacement]:
        closed, opened = _parting(before.chain, after.chain)
        closing, opening = _parting(left, right)
        sources = [self._opening(element) for element in opening]
        same_ends = _common([e.tag.name for e in closed], [e.tag.name for e in closing])
        same_starts = _common([e.tag.source for e in reversed(opened)], sources[::-1])
        if len(closed) == len(closing) == same_ends and len(opened) == len(opening) == same_starts:
            return
        # Leave the tags that stay where they are, with whatever stands between them and the prose.
        kept = list(takewhile(lambda element: element.closing, closed[:same_ends]))
        start = kept[-1].end if kept else before.end
        end = opened[-same_starts].tag.start if same_starts else after.start
        dropped = [e.closing for e in closed[len(kept) :] if e.closing]
        dropped += [e.tag for e in opened[: len(opened) - same_starts]]
        bounds = [start, *(at for tag in dropped for at in (tag.start, tag.end)), end]
        rest = "".join(self._text[a:b] for a, b in zip(bounds[::2], bounds[1::2], strict=True))

        pieces = []
        for index, element in list(enumerate(closing))[len(kept) :]:
            own_line = element.tag.name in LISTS or (index and closing[index - 1].tag.name in LISTS)
            pieces += [self._line(left, element) * bool(own_line), f"</{element.tag.name}>"]
        if rest.strip():
            pieces += [self._line((), None), rest.strip()]
        for index, (element, source) in enumerate(zip(opening, sources, strict=True)):
            if index > len(opening) - same_starts:
                break
            beside = (
                index and element.tag.name not in LISTS and opening[index - 1].tag.name not in LISTS
            )
            pieces.append("" if beside or (edge[0] and not index) else self._line(right, element))
            pieces.append(source * (index < len(opening) - same_starts))
        if not opening and not edge[1]:
            pieces.append(self._line((), None))
        yield start, end, "".join(pieces)

    def _opening(self, element: Element) -> str:
        """A list that is opened a second time must not repeat its id."""
        again = element.tag.start in self._used and element.tag.start >= 0
        self._used.add(element.tag.start)
        return without_anchor(element.tag.source) if again else element.tag.source

    def _line(self, chain: Chain, element: Element | None) -> str:
        depth = chain.index(element) if element else 0
        return self._newline and self._newline + self._indent + self._step * depth


def _parting(left: Chain, right: Chain) -> tuple[Chain, Chain]:
    """The elements that end between two chains, innermost first, and those that start."""
    shared = _common(left, right)
    return left[shared:][::-1], right[shared:]


def _common(first: Sequence[object], second: Sequence[object]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(first, second, strict=False))))
