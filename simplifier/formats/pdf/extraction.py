"""A program that turns the PDF on standard input into JSON: each page's lines of text.

It runs in a process of its own. PDFium is not thread-safe, and a small file can make it use any
amount of time or memory, which only a process can be stopped from doing.
"""

import ctypes
import json
import math
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from simplifier.errors import InputError
from simplifier.formats import limits

if sys.platform != "win32":
    import resource

_LINE = re.compile(r"[^\s\x00\x02][^\r\n\x02]*\x02?")
_WORD, _LETTERS = re.compile(r"\S+"), re.compile(r"\w+")
_WIDE_GAP = 0.8
"""In type sizes. A line is cut at a wider gap, which may part two columns."""
_RETURN = 10
"""A word that starts further back than this is on another line, whatever PDFium says."""
_PDFIUM_HYPHEN = "\x02"
"""What PDFium gives for a hyphen that ends a line, in place of both."""
_BOLD = re.compile(rb"bold|black|heavy|demi|cmbx|-medi\b", re.IGNORECASE)


def extract(data: bytes) -> list[dict[str, Any]]:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(
                "This PDF is encrypted with a password. Save a copy without it and try again."
            ) from None
        raise
    limits.check_count(len(document), limits.MAX_PAGES, "pages")
    tally = limits.Tally()
    for page in document:  # Counting takes a fraction of the time that placing each word does.
        text = page.get_textpage()
        limits.check_count(text.count_chars(), limits.MAX_CHARACTERS, "characters")
        tally.add(text.get_text_range())
        page.close()
    pages = []
    for page in document:
        lines = list(_lines(page.get_textpage()))
        pictured = not lines and next(page.get_objects(), None) is not None
        pages.append({"height": page.get_height(), "lines": lines, "pictured": pictured})
        page.close()
    return pages


def _lines(page: pdfium.PdfTextPage) -> Iterator[dict[str, Any]]:
    length = page.count_chars()
    # One by one, since only then does each character's index give its place on the page.
    codes = (raw.FPDFText_GetUnicode(page.raw, index) for index in range(length))
    characters = "".join(chr(min(code, sys.maxunicode)) for code in codes)
    row = 0
    for line in _LINE.finditer(characters):
        words = [word.span() for word in _WORD.finditer(characters, *line.span())]
        size, first, row = _size(page, line.start()), 0, row + 1
        for index, ((_, end), (start, _)) in enumerate(pairwise(words), 1):
            gap = page.get_charbox(start, loose=True)[0] - page.get_charbox(end - 1, loose=True)[2]
            if not -_RETURN < gap / size < _WIDE_GAP:
                yield _piece(page, characters, words[first:index]) | {"row": row}
                first, row = index, row + (gap < 0)
        yield _piece(page, characters, words[first:]) | {"row": row}


def _piece(
    page: pdfium.PdfTextPage, characters: str, words: list[tuple[int, int]]
) -> dict[str, Any]:
    first, end = words[0][0], words[-1][1]
    letters = [word.start() for word in _LETTERS.finditer(characters, first, end)] or [first]
    samples = letters[0], letters[len(letters) // 2], letters[-1]
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetCharOrigin(page.raw, samples[1], x, y)
    text = characters[first:end].replace(_PDFIUM_HYPHEN, "-")
    return {
        "text": text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"),
        "left": page.get_charbox(first, loose=True)[0],
        "right": page.get_charbox(end - 1, loose=True)[2],
        "baseline": y.value,
        "size": sorted(_size(page, index) for index in samples)[1],
        "bold": all(_is_bold(page, index) for index in samples),
    }


def _size(page: pdfium.PdfTextPage, index: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(page.raw, index, matrix)
    size = abs(raw.FPDFText_GetFontSize(page.raw, index)) * math.hypot(matrix.c, matrix.d)
    return max(round(size * 2) / 2, 1.0)


def _is_bold(page: pdfium.PdfTextPage, index: int) -> bool:
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(page.raw, index, name, len(name), None)
    return bool(_BOLD.search(name.value))


def main() -> None:
    if sys.platform != "win32":
        with suppress(ValueError, OSError):  # macOS, or a lower limit is already set
            resource.setrlimit(resource.RLIMIT_AS, (limits.MAX_PDF_MEMORY, limits.MAX_PDF_MEMORY))
    try:
        json.dump({"pages": extract(sys.stdin.buffer.read())}, sys.stdout, allow_nan=False)
    except InputError as error:
        json.dump({"error": str(error)}, sys.stdout)


if __name__ == "__main__":
    main()
