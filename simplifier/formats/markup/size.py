"""Refuse a text file that is past a limit, in a fraction of the time and memory of reading it."""

import re

import pyromark

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.markup import tags
from simplifier.formats.markup.dialects import View
from simplifier.formats.markup.html import TEMPLATE
from simplifier.formats.markup.markdown import OPTIONS

_EMBEDDED = re.compile(rb";base64,[A-Za-z0-9+/=]*+")
_WORD = re.compile(r"\S+")
_LIST_MARKER = re.compile(r"[-+*.)](?<![^\s>0-9].)[ \t]")
_NOT_PROSE = re.compile(
    r"<(script|style|template|title|pre|code|svg|math|select|textarea|object)\b.*?(?:</\1|\Z)",
    re.I | re.S,
)
_PARAGRAPH = re.compile(
    r"<t[dh]\b|<(?:p|li|h[1-6]|d[dt]|div)\b[^<>]*+>\s*+(?:[^<]|<(?:a|b|i|em|strong|span)\b)", re.I
)


def without_embedded(data: bytes) -> bytes:
    """The file less the images in it, if that is small enough to decode."""
    embedded = sum(found.end() - found.start() for found in _EMBEDDED.finditer(data))
    if len(data) - embedded > limits.MAX_SOURCE_BYTES:
        raise InputError(
            "The file is too large: the limit for text, Markdown and HTML is "
            f"{limits.MAX_SOURCE_BYTES // limits.MEGABYTE} MB, not counting embedded images. "
            "Split it into smaller files and try each one."
        )
    return _EMBEDDED.sub(b"", data)


def check_length(format: str, text: str) -> None:
    """Count roughly, and never too much. The readers count exactly."""
    if len(text) < limits.MAX_BLOCKS:
        return
    text = _narrow(text)
    limits.check_matches(_WORD, text, limits.MAX_SOURCE_WORDS, "words, code and markup included")
    if format == "md":
        # The parser returns all its events at once, so their number is bounded beforehand.
        marks = sum(map(text.count, "<&\r\n{*_[$`|\\~>"))
        limits.check_count(marks, limits.MAX_MARKUP, "marks and lines")
        limits.check_matches(_LIST_MARKER, text, limits.MAX_BLOCKS, "list items")
        text = pyromark.html(_narrow(View(text).text), options=OPTIONS)
    elif format == "html":
        limits.check_count(sum(map(text.count, "<&\n{")), limits.MAX_MARKUP, "tags and lines")
    if format != "txt":
        text = _NOT_PROSE.sub("<br ", text)
        limits.check_matches(_PARAGRAPH, text, limits.MAX_BLOCKS, "paragraphs")
        text = tags.text_of(TEMPLATE.sub("", _PARAGRAPH.sub(r" \g<0>", text)))
    limits.check_matches(_WORD, text, limits.MAX_WORDS, "words")
    letters = len(text) - sum(map(text.count, " \t\r\n"))
    limits.check_count(letters, limits.MAX_CHARACTERS, "characters")


def _narrow(text: str) -> str:
    """With one emoji in it, Python keeps four bytes for every character of a text."""
    return text.encode("ascii", "replace").decode()
