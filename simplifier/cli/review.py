"""Run the engine over a whole file, and place what it finds in the file's own text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from simplifier.findings import Finding
from simplifier.formats.blocks import Block
from simplifier.formats.files import Reading
from simplifier.review.locks import Reason, locked_spans
from simplifier.text.edits import Edit
from simplifier.text.grouping import in_groups
from simplifier.text.readability import Counts, count

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

CHARACTERS_AT_ONCE = 20_000
BREAK = "\n\n"
_CHARACTER = re.compile(r"&#?\w+;|\\\W|.", re.DOTALL)
"""One character of prose, as markup may spell it."""


@dataclass(frozen=True)
class Review:
    """Each finding comes with its block, and its offsets count in that block's prose."""

    reading: Reading
    findings: Sequence[tuple[Block, Finding]]
    counts: Counts

    def placed(self, block: Block, finding: Finding) -> dict[str, Any]:
        """A finding as JSON, with offsets into ``reading.text``."""
        start, end = self._span(block, finding)
        line, column = self.reading.locate(block.id, finding.start)
        suggestions = [
            {
                "text": each.text,
                "confidence": each.confidence,
                "edits": [self._edit(block, edit) for edit in each.edits],
            }
            for each in finding.suggestions
        ]
        return {
            "start": start,
            "end": end,
            "line": line,
            "column": column,
            "text": self.reading.text[start:end],
            "difficulty": finding.difficulty,
            "definition": finding.definition,
            "locked": finding.locked,
            "suggestions": suggestions,
        }

    def _edit(self, block: Block, edit: Edit) -> dict[str, Any]:
        start, end = self._span(block, edit)
        return {"start": start, "end": end, "text": edit.text}

    def _span(self, block: Block, span: Finding | Edit) -> tuple[int, int]:
        """It ends with its own last character, before any markup that closes there."""
        if span.end == 0:
            return (self.reading.offset(block.id, 0),) * 2
        last = self.reading.offset(block.id, span.end - 1)
        spelled = _CHARACTER.match(self.reading.text, last)
        end = spelled.end() if spelled and self.reading.format in ("md", "html") else last + 1
        return (self.reading.offset(block.id, span.start) if span.start < span.end else end), end


def review(
    reading: Reading, engine: "Simplifier", threshold: float, step: Callable[[float], None]
) -> Review:
    findings, counts, done = [], Counts(), 0
    locks = _locks(reading.blocks)
    for batch in in_groups(reading.blocks, CHARACTERS_AT_ONCE, lambda block: len(block.text)):
        step(done / len(locks))
        analyses = engine.examine([block.text for block in batch], threshold)
        for block, analysis in zip(batch, analyses, strict=True):
            counts += count(block.text, analysis.sentences)
            for finding in analysis.findings:
                reasons = filter(None, locks[done + finding.start : done + finding.end])
                quoted: Reason | None = "quotation" if block.kind == "quote" else None
                findings.append((block, replace(finding, locked=next(reasons, quoted))))
            done += len(block.text) + len(BREAK)
    return Review(reading, findings, counts)


def _locks(blocks: Sequence[Block]) -> list[Reason | None]:
    """Why each character of the joined prose is locked. A term defined once is locked in all."""
    prose = "".join(block.text + BREAK for block in blocks)
    locks: list[Reason | None] = [None] * len(prose)
    for span, reason in reversed(locked_spans(prose)):
        locks[span.start : span.end] = [reason] * (span.end - span.start)
    return locks
