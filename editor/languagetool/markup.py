"""The prose in what a client sent, and the way back to the client's offsets."""

import json
from bisect import bisect_right
from itertools import accumulate

from editor.analysis.checking import LONGEST_TEXT
from editor.languagetool.quotations import quotations
from simplifier.errors import InputError
from simplifier.formats.blocks import printable
from simplifier.site.http.errors import TooLarge

NOT_SYNTAX = str.maketrans("<>`", "___")


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Prose:
    """The text without its markup. ``offsets`` gives each character's place in the source.

    These count UTF-16 units, and are None for characters that only stand in for markup.
    ``quoted`` are the spans of the text that the markup makes quotations.
    """

    def __init__(self, parts: list[tuple[str, str | None]]) -> None:
        self.text = printable("".join(text if means is None else means for text, means in parts))
        if len(self.text) > LONGEST_TEXT:
            raise TooLarge(f"The text is over {LONGEST_TEXT:,} characters. Check a part of it.")
        self.offsets: list[int | None] = []
        position = 0
        for source, means in parts:
            if means is None:
                self.offsets += [*accumulate(map(utf16_length, source), initial=position)][:-1]
            else:
                self.offsets += [None] * len(means)
            position += utf16_length(source)
        self.quoted = _quoted(parts)

    def extent(self, start: int, end: int) -> tuple[int, int] | None:
        """The offset and length of a stretch with any markup inside it, or None if it is all so."""
        real = [(at, n) for n in range(start, end) if (at := self.offsets[n]) is not None]
        if not real:
            return None
        (first, _), (last, n) = real[0], real[-1]
        return first, last + utf16_length(self.text[n]) - first

    def locate(self, start: int, text: str) -> int | None:
        """Where the stretch ``text`` at ``start`` is, or None if markup interrupts it."""
        offsets = self.offsets[start : start + len(text)]
        first, last = offsets[0], offsets[-1]
        if first is None or last is None or None in offsets:
            return None
        return first if last - first == utf16_length(text[:-1]) else None


def _quoted(parts: list[tuple[str, str | None]]) -> list[list[int]]:
    sources = [text.translate(NOT_SYNTAX) if means is None else text for text, means in parts]
    starts = [0, *accumulate(map(len, sources))]
    prose = [0, *accumulate(len(text if means is None else means) for text, means in parts)]

    def in_prose(offset: int) -> int:
        n = bisect_right(starts, offset) - 1
        return min(prose[n] + offset - starts[n], prose[min(n + 1, len(parts))])

    spans = ([in_prose(span.start), in_prose(span.end)] for span in quotations("".join(sources)))
    return [[start, end] for start, end in spans if start < end]


def parts_of(text: str | None, data: str | None) -> list[tuple[str, str | None]]:
    """Cut a request into pieces of text, and of markup with what each stands for."""
    if text is not None and data is None:
        return [(text, None)]
    if text is not None or data is None:
        raise InputError("Send exactly one of `text` and `data`.")
    try:
        parsed = json.loads(data)
    except (ValueError, RecursionError):
        raise InputError("`data` is not valid JSON.") from None
    match parsed:
        case {"annotation": list(parts)}:
            return [_part(part) for part in parts]
        case {"text": str(text)}:
            return [(text, None)]
    raise InputError("`data` needs an `annotation` list or a `text`.")


def _part(part: object) -> tuple[str, str | None]:
    match part:
        case {"text": str(text)}:
            return text, None
        case {"markup": str(markup), "interpretAs": str(meaning)}:
            return markup, meaning
        case {"markup": str(markup)}:
            return markup, ""
    raise InputError("Each part of `annotation` needs a `text` or a `markup`.")
