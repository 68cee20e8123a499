"""Run the engine over a whole file, and place what it finds in the file's own text."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from simplifier.findings import Finding
from simplifier.formats.blocks import Block
from simplifier.formats.files import Reading
from simplifier.review.options import Options
from simplifier.review.results import Review
from simplifier.text.edits import Edit

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

_CHARACTER = re.compile(r"&#?\w+;|\\\W|.", re.DOTALL)
"""One character of prose, as markup may spell it."""


def placed(reading: Reading, block: Block, finding: Finding) -> dict[str, Any]:
    """A finding as JSON, with offsets into ``reading.text``."""
    start, end = _span(reading, block, finding)
    line, column = reading.locate(block.id, finding.start)
    suggestions = [
        {
            "text": each.text,
            "confidence": each.confidence,
            "edits": [_edit(reading, block, edit) for edit in each.edits],
        }
        for each in finding.suggestions
    ]
    return {
        "kind": finding.kind,
        "message": finding.message,
        "start": start,
        "end": end,
        "line": line,
        "column": column,
        "text": reading.text[start:end],
        "difficulty": finding.difficulty,
        "definition": finding.definition,
        "locked": finding.locked,
        "suggestions": suggestions,
    }


def _edit(reading: Reading, block: Block, edit: Edit) -> dict[str, Any]:
    start, end = _span(reading, block, edit)
    return {"start": start, "end": end, "text": edit.text}


def _span(reading: Reading, block: Block, span: Finding | Edit) -> tuple[int, int]:
    """It ends with its own last character, before any markup that closes there."""
    if span.end == 0:
        return (reading.offset(block.id, 0),) * 2
    last = reading.offset(block.id, span.end - 1)
    spelled = _CHARACTER.match(reading.text, last)
    end = spelled.end() if spelled and reading.format in ("md", "html") else last + 1
    return (reading.offset(block.id, span.start) if span.start < span.end else end), end


def review_file(
    reading: Reading, engine: "Simplifier", options: Options, step: Callable[[float], None]
) -> list[Review]:
    reviews = []
    for review in engine.review(reading.blocks, options):
        reviews.append(review)
        step(len(reviews) / len(reading.blocks))
    return reviews
