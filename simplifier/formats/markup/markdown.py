"""Markdown: CommonMark with GitHub's tables, task lists and footnotes, and front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pyromark
from pyromark import Options

from simplifier.formats import limits
from simplifier.formats.blocks import OBJECT, MarkKind, Protected, as_prose
from simplifier.formats.markup import tags
from simplifier.formats.markup.containers import Containers
from simplifier.formats.markup.dialects import View
from simplifier.formats.markup.html import Gathered, HtmlReader, HtmlSource
from simplifier.formats.markup.inline import Inline
from simplifier.formats.markup.tokens import Paragraph, Role, filled

OPTIONS = (
    Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TABLES
    | Options.ENABLE_TASKLISTS
)
_EMPHASIS: dict[str, MarkKind] = {
    "Emphasis": "emphasis",
    "Strong": "strong",
    "Strikethrough": "strike",
}
_INLINE = {*_EMPHASIS, "Link", "Image"}
_LINK_END = re.compile(r"[\s>]*+")


def read_markdown(text: str, newline: str) -> HtmlSource:
    reader = _Reader(text, newline)
    reader.read()
    return HtmlSource(text, reader.gathered)


class _Offsets:
    """The parser counts bytes. Each offset that it gives is near the one before."""

    def __init__(self, text: str) -> None:
        self._data = text.encode()
        self._byte = self._character = 0

    def __call__(self, byte: int) -> int:
        distance = len(self._data[min(byte, self._byte) : max(byte, self._byte)].decode())
        self._character += distance if byte > self._byte else -distance
        self._byte = byte
        return self._character


class _Reader:
    def __init__(self, text: str, newline: str) -> None:
        self.gathered = Gathered()
        self._text = text
        self._inline = Inline(text, self.gathered.tally)
        view = View(text)
        self._view, self._kinds = view.text, view.kinds
        if view.has_front_matter:
            self.gathered.notices.add("The front matter was not analysed.")
        self._containers = Containers(text, view, newline, self.gathered.tables)
        self._wrapped = False
        self._links: list[tuple[int, str]] = []

    def _events(self) -> Iterator[tuple[str, str, Any, int, int]]:
        """Yield the kind of each event, the name of its element, its value and its place."""
        offsets = _Offsets(self._view)
        for event, place in pyromark.events_with_range(self._view, options=OPTIONS):
            kind, value = _unpack(event)
            name, value = _unpack(value) if kind in ("Start", "End") else (kind, value)
            ended = kind == "End" and name in ("List", "Item", "BlockQuote")
            start, end = (0, 0) if ended else (offsets(place["start"]), offsets(place["end"]))
            yield kind, name, value, start, end

    def read(self) -> None:
        events = self._events()
        for kind, name, value, start, end in events:
            if name in ("CodeBlock", "HtmlBlock"):
                self._finish()
                lines = list(_content(events, name))
                (self._take_code if name == "CodeBlock" else self._take_html)(start, end, lines)
            elif name == "TaskListMarker":
                continue
            elif name in _INLINE or (kind not in ("Start", "End") and kind != "Rule"):
                if end > self._inline.position or not self._inline.started:
                    self._take_inline(kind, name, value, start, end, events)
            else:
                if (kind, name) == ("End", "TableCell") and not self._inline.started:
                    self._inline.begin((start + end) // 2)
                self._finish(editable=name != "TableCell" or start < end)
                self._containers.take(kind, name, value, start, end)

    def _take_inline(
        self, kind: str, name: str, value: Any, start: int, end: int, events: Iterator[Any]
    ) -> None:
        inline = self._inline
        if kind == "End":
            self._close(name, start, end)
            return
        escaped = kind == "Text" and self._escaped(start)
        self._advance(start - escaped)
        if kind == "Text":
            self._take_text(value, start, end, escaped)
        elif kind == "SoftBreak":
            inline.space(end)
            self._wrapped = True
        elif kind == "HardBreak":
            inline.add(Role.BREAK, end, "\n")
            self._wrapped = True
        elif kind == "Code":
            code = self._text[start:end].strip("`") if OBJECT in value else value
            inline.protect(end, Protected("code", code))
        elif kind == "FootnoteReference":
            inline.protect(end, Protected("note", value))
        elif name == "Image":
            alt = " ".join(self._text[a:b] for a, b in _content(events, name))
            inline.protect(end, Protected("image", alt or "image"))
        elif name == "Link" and value["link_type"] in ("Autolink", "Email"):
            list(_content(events, name))
            inline.protect(end, Protected("link", self._text[start + 1 : end - 1]))
        elif name == "Link":
            self._links.append((start, value["link_type"]))
            inline.open(start + 1, name, "link", value["dest_url"].replace(OBJECT, ""))
        elif name in _EMPHASIS:
            inline.open(start + self._delimiter(name, start), name, _EMPHASIS[name])
        else:
            self._take_tag(start, end)

    def _escaped(self, start: int) -> bool:
        free = self._inline.position if self._inline.started else 0
        return start > free and self._text[start - 1] == "\\"

    def _advance(self, start: int) -> None:
        """Take what the parser skipped: white space, and the marks that start a wrapped line."""
        self._inline.begin(start)
        if start > self._inline.position:
            if self._wrapped or self._text[self._inline.position : start].isspace():
                self._inline.space(start)
            else:
                self._inline.add(Role.HIDDEN, start)
        self._wrapped = False

    def _take_text(self, meaning: str, start: int, end: int, escaped: bool) -> None:
        if self._view[start:end] != meaning:
            self._inline.character(end, meaning.replace("\n", " "))
            return
        if escaped:
            self._inline.character(start + 1, meaning[0])
        for found in re.finditer(f"{OBJECT}+", meaning):
            self._inline.text(start + found.start())
            source = self._text[start + found.start() : start + found.end()]
            kind = self._kinds.get(start + found.start(), "code")
            self._inline.protect(start + found.end(), Protected(kind, source))
        self._inline.text(end)

    def _delimiter(self, name: str, start: int) -> int:
        return 2 if name == "Strong" or self._text.startswith("~~", start) else 1

    def _close(self, name: str, start: int, end: int) -> None:
        label = ""
        if name in _EMPHASIS:
            self._advance(end - self._delimiter(name, start))
        elif skipped := _LINK_END.match(self._text, self._inline.position, end):
            self._advance(skipped.end())
            if self._links and self._links.pop()[1] in ("Shortcut", "Collapsed"):
                label = self._text[start + 1 : self._inline.position]
        self._inline.close(end, name, label)

    def _take_tag(self, start: int, end: int) -> None:
        tag = next(tags.find_tags(self._view, start, end), None)
        if tag is None or tag.name not in tags.OPAQUE or tag.closing:
            tags.take_tag(self._inline, replace(tag or tags.Tag("", False, 0, 0, ""), end=end))
            return
        content = re.compile(rf"[^\r\n|]{{0,1000}}?</{tag.name}>", re.IGNORECASE)
        if not tag.empty and (found := content.match(self._view, end)):
            end = found.end()
        self._inline.protect(end, tags.protected(tag, self._text[start:end]))

    def _take_code(self, start: int, end: int, lines: list[tuple[int, int]]) -> None:
        code = "".join(self._text[a:b] for a, b in lines).replace("\r", "").rstrip("\n")
        self._inline.begin(start)
        self._inline.protect(end, Protected("code", as_prose(code)))
        self._finish(editable=False, code=True)

    def _take_html(self, start: int, end: int, lines: list[tuple[int, int]]) -> None:
        masked, position = [], start
        for a, b in lines:
            masked += [" " * (a - position), self._text[max(a, position) : b]]
            position = max(b, position)
        # A line end in a new paragraph would need the marks of any list or quotation around it.
        reader = HtmlReader(self._text, "", self.gathered, self._containers.claim())
        reader.read(start, end, "".join(masked))

    def _finish(self, editable: bool = True, code: bool = False) -> None:
        self._wrapped = False
        if not self._inline.started:
            return
        line = self._inline.finish()
        self._inline.forget(0)
        self._links.clear()
        if line.blank and not self._containers.in_cell:
            return
        previous = self.gathered.paragraphs[-1] if self.gathered.paragraphs else None
        block, syntax = self._containers.describe(line, previous, code)
        block = replace(filled(block, line.tokens), editable=editable)
        self.gathered.add(
            Paragraph(block, line.start, line.tokens, syntax, self._containers.innermost)
        )


def _unpack(event: Any) -> tuple[str, Any]:
    return (event, None) if isinstance(event, str) else next(iter(event.items()))


def _content(events: Iterator[Any], element: str) -> Iterator[tuple[int, int]]:
    """Use up the events inside an element, and yield the places of its text."""
    depth = 1
    for kind, name, _, start, end in events:
        if name == element:
            depth += 1 if kind == "Start" else -1
            limits.check_depth(depth)
        if depth == 0:
            return
        if kind in ("Text", "Html"):
            yield start, end
