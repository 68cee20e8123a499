"""Find HTML's tags, with their exact places.

``html.parser`` is not used: its answers differ between Python's patch releases, which would move
stored offsets, and some broken input takes it quadratic time.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.formats.blocks import MarkKind, ObjectKind, Protected
from simplifier.formats.markup.inline import Inline
from simplifier.formats.markup.tokens import Role

VOID = re.compile("area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr")
UNSEEN = re.compile("script|style|template|title")
OPAQUE: dict[str, ObjectKind] = {
    **dict.fromkeys(("code", "kbd", "samp", "tt", "var"), "code"),
    **dict.fromkeys(("canvas", "img", "picture", "svg"), "image"),
    **dict.fromkeys(("audio", "embed", "iframe", "object", "video"), "other"),
    **dict.fromkeys(("input", "select", "textarea"), "field"),
    "math": "math",
}

_MARKS: dict[str, MarkKind] = {
    **dict.fromkeys(("b", "strong"), "strong"),
    **dict.fromkeys(("cite", "dfn", "em", "i"), "emphasis"),
    **dict.fromkeys(("del", "s", "strike"), "strike"),
    **dict.fromkeys(("ins", "u"), "underline"),
    "q": "quotation",
    "sub": "subscript",
    "sup": "superscript",
}
# Whatever is left open runs to the end, as in a browser. That also keeps the search linear.
_MARKUP = re.compile(
    r"""<!--(?:-?>|.*?(?:-->|\Z))
    | <\?(?:php|=).*?(?:\?>|\Z)
    | <[!?][^>]*+>?
    | <(/?)([a-z][^\s/>]*+)(?:=\s*+"[^"]*+"?|=\s*+'[^']*+'?|[^>])*+>?""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_ATTRIBUTE = re.compile(r"""(?<!\s)\s++([^\s=/>]++)(?:\s*+=\s*+("[^"]*+"|'[^']*+'|[^\s>]*+))?""")
_RAW_TEXT = {
    name: re.compile(rf"</{name}\b|\Z", re.IGNORECASE)
    for name in ("script", "style", "textarea", "title")
}


@dataclass(frozen=True, slots=True)
class Tag:
    """A comment, doctype or processing instruction has no name."""

    name: str
    closing: bool
    start: int
    end: int
    source: str

    @property
    def empty(self) -> bool:
        return not self.name or bool(VOID.fullmatch(self.name)) or self.source.endswith("/>")

    def get(self, attribute: str) -> str:
        for found in _ATTRIBUTE.finditer(self.source):
            if found[1].lower() == attribute:
                return unescape((found[2] or "").strip("\"'"))
        return ""


def unescape(text: str) -> str:
    # Python refuses to convert a number of thousands of digits.
    return html.unescape(re.sub(r"&#\d{20,};?", "\ufffd", text))


def find_tags(text: str, start: int, end: int) -> Iterator[Tag]:
    while found := _MARKUP.search(text, start, end):
        tag = Tag((found[2] or "").lower(), bool(found[1]), found.start(), found.end(), found[0])
        yield tag
        start = tag.end
        raw = tag.name in _RAW_TEXT and not tag.closing and not tag.empty
        if raw and (closing := _RAW_TEXT[tag.name].search(text, start, end)):
            start = closing.start()


def text_of(markup: str) -> str:
    return unescape(_MARKUP.sub("", markup))


def without_anchor(source: str) -> str:
    """An opening tag without ``id`` and ``name``, which a second copy of it must not repeat."""
    return without(source, "id", "name")


def without(source: str, *attributes: str) -> str:
    return _ATTRIBUTE.sub(lambda m: "" if m[1].lower() in attributes else m[0], source)


def protected(tag: Tag, markup: str) -> Protected:
    """The object for one of the ``OPAQUE`` elements, given its whole source."""
    kind = OPAQUE[tag.name]
    shown = " ".join(text_of(markup).split()) if kind in ("code", "math") else ""
    return Protected(kind, shown or tag.get("alt") or tag.get("title") or tag.name)


def take_tag(inline: Inline, tag: Tag) -> None:
    """Add a tag that stands within a paragraph and hides no text."""
    if tag.name == "br":
        inline.add(Role.BREAK, tag.end, "\n")
    elif tag.empty:
        inline.add(Role.HIDDEN, tag.end)
    elif tag.closing:
        inline.close(tag.end, tag.name)
    elif tag.name == "a" and (href := tag.get("href")):
        inline.open(tag.end, tag.name, "link", href)
    else:
        inline.open(tag.end, tag.name, _MARKS.get(tag.name))
