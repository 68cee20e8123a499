"""A PDF as paragraphs of prose."""

import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.blocks import Block, as_prose
from simplifier.formats.pdf import layout
from simplifier.formats.pdf.columns import in_reading_order
from simplifier.formats.pdf.layout import Line
from simplifier.formats.pdf.running import running_lines
from simplifier.formats.source import ProseSource
from simplifier.formats.typesetting import BULLET, Hyphens, without_ligatures

_RECOGNISE = "Run text recognition (OCR) on it first, or use the original document."
_PAGES_NAMED = 10


class PdfSource(ProseSource):
    def __init__(self, data: bytes) -> None:
        pages = _extract(data)
        lines = [
            Line(number, page["height"], **line | {"text": text})
            for number, page in enumerate(pages, 1)
            for line in page["lines"]
            if (text := " ".join(as_prose(line["text"]).split()))
        ]
        running = running_lines(lines)
        found = layout.paragraphs(list(in_reading_order([ln for ln in lines if ln not in running])))
        pictured = [number for number, page in enumerate(pages, 1) if page["pictured"]]
        if not found:
            raise InputError(f"This PDF has no text: it is probably scanned. {_RECOGNISE}")

        hyphens, tally = Hyphens("\n".join(line.text for line in lines)), limits.Tally()
        blocks: list[Block] = []
        for paragraph, level in zip(found, layout.heading_levels(found), strict=True):
            block = _block(paragraph, level, hyphens)
            tally.add(block.text)
            blocks.append(replace(block, joinable=bool(blocks)))
        super().__init__(blocks, _notices(pictured, bool(running)))
        self._pages = [paragraph[0].page for paragraph in found]

    def locate(self, paragraph: int, offset: int) -> tuple[int, int]:
        return self._pages[paragraph], offset + 1


def _extract(data: bytes) -> list[dict[str, Any]]:
    command = [sys.executable, "-P", "-m", "simplifier.formats.pdf.extraction"]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=limits.MAX_PDF_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise InputError(
            f"This PDF is too complex: reading it took over {limits.MAX_PDF_SECONDS} seconds. "
            "Split it into smaller files and try each one."
        ) from None
    if done.returncode:
        raise InputError(
            "This PDF is damaged, or too complex to read. "
            "Save it again from a PDF reader, or use the original document."
        )
    answer = json.loads(done.stdout)
    if "error" in answer:
        raise InputError(answer["error"])
    return answer["pages"]


def _block(lines: Sequence[Line], level: int, hyphens: Hyphens) -> Block:
    pieces = []
    for line, following in pairwise(lines):
        dropped, between = hyphens.join(line.text, following.text)
        pieces += [line.text[: len(line.text) - dropped], between]
    text = without_ligatures("".join(pieces) + lines[-1].text)
    if level:
        return Block("", text, "heading", level)
    if bullet := BULLET.match(text):
        return Block("", text[bullet.end() :], "item", 1)
    return Block("", text)


def _notices(pictured: Sequence[int], running: bool) -> list[str]:
    notices = ["Only the text of the PDF was imported, without its layout, tables or images."]
    if running:
        notices.append("Page numbers and repeated headers and footers were left out.")
    if pictured:
        numbers = ", ".join(map(str, pictured[:_PAGES_NAMED]))
        others = " and others" if len(pictured) > _PAGES_NAMED else ""
        notices.append(
            f"Pages with no text, perhaps scanned, were not analysed: {numbers}{others}."
        )
    return notices
