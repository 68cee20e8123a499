"""Plain text, in which paragraphs and lists have to be told from the way the lines fall."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import quantiles

from simplifier.formats import limits
from simplifier.formats.blocks import Block, Numbering, as_prose
from simplifier.formats.composition import Composition
from simplifier.formats.encoding import Decoded
from simplifier.formats.markup.inline import Inline
from simplifier.formats.markup.lists import numbering
from simplifier.formats.markup.patching import splice
from simplifier.formats.markup.revision import Revision
from simplifier.formats.markup.text_structure import INDENT, MARKER, restructure_text
from simplifier.formats.markup.tokens import MarkupSource, Paragraph, Role, Syntax, filled
from simplifier.formats.typesetting import BULLET, NUMBER, Hyphens, breaks_sentence, ends_sentence

NARROWEST_WRAP = 30
"""Shorter lines are a list, an address or a verse, whatever their words."""
_FULL = 0.85
"""The share of the width that a line and the next word reach when the line was wrapped."""
_RULE = re.compile(r"[-=_*~#]{3,}")


@dataclass(frozen=True, slots=True)
class _Line:
    """A line that is not blank. ``text`` has no white space around it, and starts at ``start``."""

    number: int
    start: int
    indent: str
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def width(self) -> int:
        return len(self.indent) + len(self.text)


def read_text(text: str, newline: str) -> MarkupSource:
    return MarkupSource(text, list(_paragraphs(text, newline)))


def write_text(source: MarkupSource, composition: Composition, decoded: Decoded) -> bytes:
    revision = Revision(source, composition, lambda _, __, tokens, ___: tokens, marks=False)
    changes = restructure_text(revision, decoded.newline) if revision.reshaped else ()
    return decoded.encode(splice(revision.text, changes))


def _paragraphs(text: str, newline: str) -> Iterator[Paragraph]:
    groups = _group(list(_lines(text)))
    limits.check_count(len(groups), limits.MAX_BLOCKS, "paragraphs")
    spaced = len(groups) == 1 or any(a[-1].number + 1 < b[0].number for a, b in pairwise(groups))
    tally = limits.Tally()
    inline, hyphens = Inline(text, tally), Hyphens(text)
    counts: dict[int, tuple[int, Numbering | None]] = {}
    for lines in groups:
        first = lines[0]
        bullet = MARKER.match(first.text)
        inline.begin(first.start + (bullet.end() if bullet else 0))
        for line, following in pairwise(lines):
            dropped, between = hyphens.join(line.text, following.text)
            inline.text(line.end - dropped)
            inline.add(Role.SPACE if between else Role.SILENT, following.start, between)
        inline.text(lines[-1].end)
        found = inline.finish()

        block = Block("", "", joinable=first is not groups[0][0], quoted=first.text.startswith(">"))
        if bullet:
            level = 1 + min(len(first.indent.expandtabs(4)) // INDENT, 8)
            block = replace(block, kind="item", level=level, ordered=bool(bullet["number"]))
            counts = {depth: count for depth, count in counts.items() if depth <= level}
        if bullet and bullet["number"]:
            number = int(bullet["number"])
            last, counted = counts.get(level, (None, None))
            if last != number - 1:
                counted = numbering(first.start, level, number)
            block, counts[level] = replace(block, numbering=counted), (number, counted)
        block = filled(block, found.tokens)
        tally.add(block.text)
        separator = newline + first.indent + bullet[0] if bullet else newline * (1 + spaced)
        yield Paragraph(block, found.start, found.tokens, Syntax(str, separator, newline))


def _lines(text: str) -> Iterator[_Line]:
    """Blank lines only skip a number, however many there are."""
    number = end = 0
    for found in re.finditer(r"\S[^\r\n]*", text):
        gap = text[end : found.start()].replace("\r\r\n", "\n").replace("\r\n", "\n")
        indent = gap[max(gap.rfind("\n"), gap.rfind("\r")) + 1 :]
        number += gap.count("\n") + gap.count("\r")
        end = found.end()
        if shown := as_prose(found[0]).rstrip():
            yield _Line(number, found.start(), indent, shown)


def _group(lines: Sequence[_Line]) -> list[list[_Line]]:
    """Gather the lines of each paragraph."""
    neighbours = [(a, b) for a, b in pairwise(lines) if _may_continue(a, b)]
    wrapped = [
        line.width
        for line, following in neighbours
        if line.width >= NARROWEST_WRAP and breaks_sentence(line.text, following.text)
    ]
    width = quantiles(wrapped * 2, method="inclusive")[-1] if wrapped else None
    continuing = {b.number for a, b in neighbours if _continues(a, b, width)}
    groups: list[list[_Line]] = []
    for line in lines:
        if line.number not in continuing:
            groups.append([])
        groups[-1].append(line)
    return groups


def _may_continue(line: _Line, following: _Line) -> bool:
    if following.number != line.number + 1 or ("\t" in line.text and "\t" in following.text):
        return False
    starts_item = BULLET.match(following.text) or NUMBER.match(following.text)
    return not (starts_item or _RULE.fullmatch(line.text) or _RULE.fullmatch(following.text))


def _continues(line: _Line, following: _Line, width: float | None) -> bool:
    """``width`` is the column at which the file is wrapped, if it is."""
    reach = line.width + 1 + len(following.text.partition(" ")[0])
    if breaks_sentence(line.text, following.text):
        hyphenated = re.search(r"\w[-\u2010\xad]$", line.text[-2:])
        return bool(hyphenated) or line.width >= NARROWEST_WRAP or reach > (width or reach)
    if width is None or (ends_sentence(line.text) and _indents(line, following)):
        return False
    return _FULL * width <= reach and line.width <= width / _FULL


def _indents(line: _Line, following: _Line) -> bool:
    """Whether the next line is the indented first line of a paragraph."""
    hanging = BULLET.match(line.text) or NUMBER.match(line.text)
    return len(following.indent) > len(line.indent) and not hanging
