"""HTML: only the text between the tags is prose."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from simplifier.formats import limits
from simplifier.formats.blocks import Block, Protected
from simplifier.formats.encoding import encoding_of
from simplifier.formats.markup import tags
from simplifier.formats.markup.elements import BLOCK, Element, Outline
from simplifier.formats.markup.inline import Inline
from simplifier.formats.markup.tags import Tag
from simplifier.formats.markup.tokens import MarkupSource, Paragraph, Role, Syntax, filled
from simplifier.formats.source import alike

TEMPLATE = re.compile(
    r"\{%(?:[^{}`\r\n]|(?:\r\n?+|\n)(?![ \t]*+\r?$))++\}|\{\{[^{}`\r\n]++\}\}", re.M
)
"""A site generator's tag, such as ``{% include note %}`` or ``{{ title }}``."""

_WHITE = " \t\r\n\f"
_SPECIAL = re.compile(
    rf"(?P<space>[{_WHITE}]{{2,}}|[\t\r\n\f]|\A | \Z)"
    r"|(?P<entity>&(?:#[0-9]{1,8}|#[xX][0-9a-fA-F]{1,8}|[a-zA-Z0-9]{2,32});?)"
    rf"|(?P<template>{TEMPLATE.pattern})",
    re.M,
)
_DECLARES_CODE_PAGE = re.compile(rb"<(?:meta|\?xml)[^<>]*?(?:charset|encoding)\W++(?!utf)", re.I)


def html_encoding(data: bytes) -> str:
    return encoding_of(data, declared=bool(_DECLARES_CODE_PAGE.search(data, 0, 4096)))


def read_html(text: str, newline: str) -> "HtmlSource":
    reader = HtmlReader(text, newline, Gathered())
    reader.read(0, len(text))
    return HtmlSource(text, reader.gathered)


@dataclass(frozen=True, slots=True)
class Gathered:
    """What has been read of a file so far. Markdown shares it with the HTML inside it."""

    paragraphs: list[Paragraph] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    tally: limits.Tally = field(default_factory=limits.Tally)
    tables: Iterator[int] = field(default_factory=count)
    notices: set[str] = field(default_factory=set)

    def add(self, paragraph: Paragraph) -> None:
        self.tally.add(paragraph.block.text)
        self.paragraphs.append(paragraph)


class HtmlSource(MarkupSource):
    """HTML, or Markdown with the ``elements`` of the HTML that is in it."""

    def __init__(self, text: str, gathered: Gathered) -> None:
        super().__init__(text, gathered.paragraphs, sorted(gathered.notices))
        self.elements = gathered.elements


class HtmlReader:
    def __init__(self, text: str, newline: str, gathered: Gathered, around: Block | None = None):
        self.gathered = gathered
        self._text, self._newline = text, newline
        self._inline = Inline(text, gathered.tally)
        self._outline = Outline(around or Block("", ""), gathered.tables, gathered.elements)
        self._previous: Sequence[Element] = ()

    def read(self, start: int, end: int, masked: str | None = None) -> None:
        """``masked`` is the same stretch with spaces for whatever in it is not HTML."""
        view = self._text[start:end] if masked is None else masked
        found = tags.find_tags(view, 0, len(view))
        position = 0
        tag = next(found, None)
        while tag:
            self._take_text(view[position : tag.start], start + position)
            position, following = _extent(tag, found, len(view))
            placed = replace(tag, start=start + tag.start, end=start + position)
            self._take_tag(placed, view[tag.start : position])
            tag = following
        self._take_text(view[position:], start + position)
        self._finish()
        self._outline.close(start + len(view.rstrip()))

    def _take_text(self, text: str, start: int) -> None:
        if not self._inline.started:
            shown = text.lstrip(_WHITE)
            if not shown:
                return
            text, start = shown, start + len(text) - len(shown)
            self._inline.begin(start)
        for found in _SPECIAL.finditer(text):
            self._inline.text(start + found.start())
            end = start + found.end()
            if found.lastgroup == "template":
                self._inline.protect(end, Protected("code", found[0]))
            elif found.lastgroup == "space" or not tags.unescape(found[0]).strip(_WHITE):
                self._inline.space(end)
            else:
                self._inline.character(end, tags.unescape(found[0]))
        self._inline.text(start + len(text))

    def _take_tag(self, tag: Tag, markup: str) -> None:
        if tag.name == "pre" and not tag.closing:
            self._finish()
            self._inline.begin(tag.start)
            self._inline.protect(tag.end, Protected("code", tags.text_of(markup).strip("\r\n")))
            self._finish(code=True)
        elif BLOCK.fullmatch(tag.name):
            self._finish(tag)
            depth = self._outline.take(tag, self._inline.depth)
            self._inline.forget(depth)
        elif tag.name in tags.OPAQUE and not tag.closing and tag.get("type") != "hidden":
            self._inline.begin(tag.start)
            self._inline.protect(tag.end, tags.protected(tag, markup))
            if not tag.empty and not markup.lower().endswith(f"</{tag.name}>"):
                self._inline.leave_open()
        elif tags.UNSEEN.fullmatch(tag.name) or (tag.empty and tag.name != "br"):
            if tag.name == "title":
                self.gathered.notices.add("The page's title was not analysed.")
            if self._inline.started:
                self._inline.add(Role.HIDDEN, tag.end)
        else:
            self._inline.begin(tag.start)
            tags.take_tag(self._inline, tag)

    def _finish(self, boundary: Tag | None = None, code: bool = False) -> None:
        element = self._outline.innermost
        empty_cell = bool(boundary and self._outline.leaves_cell_empty(boundary))
        if boundary and empty_cell:
            self._inline.begin(boundary.start)
        if not self._inline.started:
            return
        line = self._inline.finish()
        if line.blank and not empty_cell:
            return
        wrappers = self._outline.wrappers(boundary) if line.balanced and not code else ()
        block = replace(filled(self._outline.claim(), line.tokens), splittable=bool(wrappers))
        if code:
            block = replace(
                block, kind="code", level=0, ordered=False, numbering=None, editable=False
            )
        block = replace(block, joinable=self._follows(block, line.start, wrappers))
        opening = "".join(
            tags.without(wrapper.tag.source, "id", "name", "value") for wrapper in wrappers
        )
        closing = "".join(f"</{wrapper.tag.name}>" for wrapper in reversed(wrappers))
        between = self._newline and self._newline + self._indent(
            wrappers[0] if wrappers else element
        )
        syntax = Syntax(escape, closing + between + opening, "<br/>")
        self.gathered.add(Paragraph(block, line.start, line.tokens, syntax, element))
        self._previous = wrappers

    def _indent(self, element: Element) -> str:
        before = self._text[max(element.tag.start - 80, 0) : element.tag.start]
        return before[len(before.rstrip(" \t")) :]

    def _follows(self, block: Block, start: int, wrappers: Sequence[Element]) -> bool:
        """Whether only the end of one element and the start of its like stand before a block."""
        names = [wrapper.tag.name for wrapper in wrappers]
        if not names or names != [wrapper.tag.name for wrapper in self._previous]:
            return False
        previous = self.gathered.paragraphs[-1]
        closing = "".join(rf"\s*+(?:</{name}\s*+>)?" for name in reversed(names))
        opening = "".join(rf"\s*+<{name}\b[^<>]*+>" for name in names)
        gap = self._text[previous.end : start]
        plain = all(tags.without_anchor(w.tag.source) == w.tag.source for w in wrappers)
        only_tags = re.fullmatch(rf"{closing}{opening}\s*+", gap, re.IGNORECASE)
        return plain and bool(only_tags) and alike(previous.block, block)


def escape(text: str) -> str:
    return re.sub(r"\{(?=[{%])", "&#123;", html.escape(text, quote=False))


def _extent(tag: Tag, following: Iterator[Tag], limit: int) -> tuple[int, Tag | None]:
    """Where a tag ends, with its content if that is not prose, and the next tag after that."""
    whole = tag.name == "pre" or tag.name in tags.OPAQUE or tags.UNSEEN.fullmatch(tag.name)
    if not whole or tag.closing or tag.empty:
        return tag.end, next(following, None)
    depth = 1
    for inner in following:
        if inner.name == tag.name and not inner.empty:
            depth += -1 if inner.closing else 1
        elif tags.OPAQUE.get(tag.name) == "code" and BLOCK.fullmatch(inner.name):
            return inner.start, inner
        if depth == 0:
            return inner.end, next(following, None)
    return limit, None
