"""Make and unmake list items in plain text, which has no other structure than blank lines."""

import re
from collections import Counter
from collections.abc import Iterator

from simplifier.formats.markup.patching import Replacement
from simplifier.formats.markup.revision import Revision, Written
from simplifier.formats.typesetting import BULLET

MARKER = re.compile(rf"{BULLET.pattern}|(?P<number>[0-9]{{1,3}})(?P<sign>[.)][ \t]+)(?=\S)")
INDENT = 3
"""The columns that make one level of a list."""

_LINE_END = re.compile(r"(?:\r\n?|\n)")
_NUMBER = re.compile(r"[0-9]+(?=[.)])")


def restructure_text(revision: Revision, newline: str) -> Iterator[Replacement]:
    text, paragraphs = revision.text, revision.paragraphs
    starts = [0, *(paragraph.end for paragraph in paragraphs)]
    leads = [
        _LINE_END.split(text[a : p.start])[-1] for a, p in zip(starts, paragraphs, strict=False)
    ]
    usual: dict[tuple[int, bool], Counter[str]] = {}
    for paragraph, lead in zip(paragraphs, leads, strict=True):
        if paragraph.block.kind == "item" and not paragraph.restyled:
            for level in (paragraph.block.level, 0):
                shape = (level, paragraph.block.ordered)
                usual.setdefault(shape, Counter())[lead if level else lead.lstrip()] += 1

    for previous, paragraph, lead in zip([None, *paragraphs], paragraphs, leads, strict=False):
        new = _lead(paragraph, usual) if paragraph.restyled else lead
        if paragraph.number:
            new = _NUMBER.sub(str(paragraph.number), new, count=1)
        if previous and (previous.restyled or paragraph.restyled):
            listed = previous.block.kind == paragraph.block.kind == "item"
            yield previous.end, paragraph.start, newline * (1 if listed else 2) + new
        elif new != lead:
            yield paragraph.start - len(lead), paragraph.start, new
        if paragraph.restyled:
            body = text[paragraph.start : paragraph.end]
            hanging = newline + " " * len(new.expandtabs(4))
            yield paragraph.start, paragraph.end, re.sub(r"(?:\r\n?|\n)[ \t]*", hanging, body)


def _lead(paragraph: Written, usual: dict[tuple[int, bool], Counter[str]]) -> str:
    """What the file's other items of that depth start with, or else its items of any depth."""
    block = paragraph.block
    if block.kind != "item":
        return ""
    if alike := usual.get((block.level, block.ordered)):
        return alike.most_common(1)[0][0]
    others = usual.get((0, block.ordered), Counter(["1. " if block.ordered else "- "]))
    return " " * INDENT * (block.level - 1) + others.most_common(1)[0][0]
