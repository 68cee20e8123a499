"""Ask the engine about the parts of blocks that need it. Nothing here touches the database."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from editor.analysis.flags import flag_from
from editor.analysis.rules import Rules
from editor.analysis.statistics import Tally, tally
from editor.analysis.words import overlapping, percent, sentence_around, unanalysed
from editor.models import Block, Flag
from simplifier.findings import Analysis
from simplifier.site.models import ModelVersion
from simplifier.text.edits import Span

if TYPE_CHECKING:
    from simplifier.pipeline import Simplifier

NO_FINDINGS = 2.0
"""A threshold that no word reaches."""


@dataclass
class Result:
    """What was learned of one block: newly analysed sentences, what they hold, and new flags."""

    sentences: list[list[Any]] = field(default_factory=list)
    passives: list[list[Any]] = field(default_factory=list)
    words: list[list[Any]] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    whole: bool = False
    original_tally: Tally | None = None

    def add(self, analysis: Analysis, at: int) -> None:
        self.sentences += [[s.start + at, s.end + at] for s in analysis.sentences]
        self.passives += [[s.start + at, s.end + at] for s in analysis.passives]
        self.words += [
            [w.start + at, w.end + at, percent(w.difficulty), w.tag] for w in analysis.words
        ]

    def merge_into(self, block: Block, flags: list[Flag]) -> list[Flag]:
        """Replace what the block knew of these sentences, and return its flags."""
        for name in ("sentences", "passives", "words"):
            rest = [
                old for old in getattr(block, name) if not overlapping(self.sentences, *old[:2])
            ]
            setattr(block, name, sorted(rest + getattr(self, name)))
        merged = {
            (flag.start, flag.end): flag
            for flag in flags
            if not overlapping(self.sentences, flag.start, flag.end)
        }
        ids = {(flag.start, flag.end): flag.pk for flag in flags}
        for flag in map(copy, self.flags):
            flag.pk = ids.get((flag.start, flag.end))
            merged[flag.start, flag.end] = flag
        return [merged[span] for span in sorted(merged)]


@dataclass(frozen=True)
class Examiner:
    engine: "Simplifier"
    version: ModelVersion
    pipeline: str
    rules: Rules

    @property
    def model(self) -> str:
        return f"{self.pipeline} {self.version.pk}"

    def examine(self, blocks: Sequence[Block], flags: dict[str, list[Flag]]) -> dict[str, Result]:
        """Return a result for each block, and merge it into the block and its flags."""
        results = {block.key: Result(whole=block.model != self.model) for block in blocks}
        self._analyse(blocks, results)
        for block in blocks:
            flags[block.key] = results[block.key].merge_into(block, flags[block.key])
        self._complete(blocks, flags, results)
        self._tally_originals(blocks, results)
        return results

    def inspect(self, places: Sequence[tuple[Block, int, int]]) -> list[Flag]:
        """Return a flag for each span, hard or not."""
        requests, shifts = [], []
        for block, start, end in places:
            around = sentence_around(block, start, end)
            text = block.text[around.start : around.end]
            requests.append((text, start - around.start, end - around.start))
            shifts.append(around.start)
        findings = self.engine.inspect(requests) if requests else []
        return [flag_from(*pair, self.version) for pair in zip(findings, shifts, strict=True)]

    def _analyse(self, blocks: Sequence[Block], results: dict[str, Result]) -> None:
        stretches = [
            (block, span)
            for block in blocks
            for span in unanalysed(Block(text=block.text) if results[block.key].whole else block)
        ]
        texts = [block.text[span.start : span.end] for block, span in stretches]
        analyses = self.engine.examine(texts, self.rules.threshold) if texts else []
        for (block, span), analysis in zip(stretches, analyses, strict=True):
            result = results[block.key]
            result.add(analysis, span.start)
            result.flags += [flag_from(f, span.start, self.version) for f in analysis.findings]

    def _complete(
        self, blocks: Sequence[Block], flags: dict[str, list[Flag]], results: dict[str, Result]
    ) -> None:
        """Add the flags that a glossary or a lower threshold asks for."""
        places = [
            (block, word.start, word.end)
            for block in blocks
            for word in self.rules.review(block, flags[block.key])
        ]
        for (block, start, end), flag in zip(places, self.inspect(places), strict=True):
            if Span(flag.start, flag.end) != Span(start, end):  # The engine cuts words otherwise.
                flag.start, flag.end, flag.text = start, end, block.text[start:end]
                flag.suggestions, flag.definition = [], ""
            results[block.key].flags.append(flag)
            flags[block.key].append(flag)

    def _tally_originals(self, blocks: Sequence[Block], results: dict[str, Result]) -> None:
        edited = []
        for block in blocks:
            if results[block.key].whole or not block.original_tally:
                if not block.revision:
                    results[block.key].original_tally = tally(block)
                elif block.original and any(map(str.isalnum, block.original["text"])):
                    edited.append(Block(key=block.key, text=block.original["text"]))
        texts = [original.text for original in edited]
        analyses = self.engine.examine(texts, NO_FINDINGS) if texts else []
        for original, analysis in zip(edited, analyses, strict=True):
            result = Result()
            result.add(analysis, 0)
            result.merge_into(original, [])
            results[original.key].original_tally = tally(original)
