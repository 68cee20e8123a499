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
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from simplifier.errors import InputError
from simplifier.formats import limits

if sys.platform != "win32":
    import resource

_LINE = re.compile(r"[^\s\x00\x02][^\r\n\x02]*\x02?")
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
    pages, tally = [], limits.Tally()
    for page in document:
        lines = list(_lines(page.get_textpage()))
        tally.add(" ".join(line["text"] for line in lines))
        pictured = not lines and next(page.get_objects(), None) is not None
        pages.append({"height": page.get_height(), "lines": lines, "pictured": pictured})
        page.close()
    return pages


def _lines(page: pdfium.PdfTextPage) -> Iterator[dict[str, Any]]:
    length = page.count_chars()
    limits.check_count(length, limits.MAX_CHARACTERS, "characters")
    # One by one, since only then does each character's index give its place on the page.
    codes = (raw.FPDFText_GetUnicode(page.raw, index) for index in range(length))
    characters = "".join(chr(min(code, sys.maxunicode)) for code in codes)
    for found in _LINE.finditer(characters):
        text = found[0].rstrip()
        first, last = found.start(), found.start() + len(text) - 1
        letters = [first + word.start() for word in re.finditer(r"\w+", text)] or [first]
        samples = letters[0], letters[len(letters) // 2], letters[-1]
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(page.raw, samples[1], x, y)
        text = text.replace(_PDFIUM_HYPHEN, "-")
        yield {
            "text": text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"),
            "left": page.get_charbox(first, loose=True)[0],
            "right": page.get_charbox(last, loose=True)[2],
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
