"""The engine: identify, generate, select, rank, and fit to the sentence."""

import gc
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from itertools import repeat
from pathlib import Path

from simplifier.adapt.recipe import with_corrections
from simplifier.audiences import PIPELINES, RECIPES, threshold
from simplifier.checks.passages import Passage
from simplifier.checks.words import check as words
from simplifier.checks.words.check import WordCheck
from simplifier.errors import InputError
from simplifier.findings import Analysis, Finding, RatedWord, Suggestion
from simplifier.formats.blocks import Block
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.stanza import Parser, load_parser
from simplifier.review.locks import Reason, locked_spans
from simplifier.text.edits import Span
from simplifier.text.grouping import in_groups
from simplifier.text.passives import passives

GROUP_CHARACTERS = 10_000
OVERLAPPED_GROUPS = 2


@dataclass(frozen=True)
class Simplifier:
    """``load``, ``analyze`` and ``suggest`` are public. Offsets are half-open, in code points."""

    parser: Parser
    words: WordCheck

    @classmethod
    def load(cls, pipeline: str = "default", model: str | Path | None = None) -> "Simplifier":
        """Load a pipeline with the shipped model, or with the retrained one in a folder."""
        if pipeline not in PIPELINES:
            raise InputError(
                f"There is no pipeline {pipeline!r}. Choose from {', '.join(PIPELINES)}."
            )
        files = ModelFiles(model)
        stages = import_module(RECIPES[pipeline]).build(files)
        stages = with_corrections(stages, pipeline, files)
        engine = cls(load_parser(files), words.load(files, stages))
        _settle(engine.parser)
        return engine

    def analyze(self, text: str, audience: str = "general") -> list[Finding]:
        """Return the words and phrases that are hard for an audience, in order."""
        return list(self.examine([text], threshold(audience))[0].findings)

    def suggest(self, text: str, start: int, end: int) -> list[Suggestion]:
        """Return simpler wordings for a span, hard or not, best first. There may be none."""
        return list(self.inspect([(text, start, end)])[0].suggestions)

    def examine(self, texts: Sequence[str], threshold: float) -> list[Analysis]:
        """Analyse many texts at once, flagging what is at least as difficult as ``threshold``."""
        groups = list(in_groups(texts, GROUP_CHARACTERS, len))
        if len(groups) < 2:
            return self._examine(texts, threshold)
        # The encoder releases the GIL, so one group's Python runs beside another's encoder pass.
        with ThreadPoolExecutor(OVERLAPPED_GROUPS) as threads:
            results = threads.map(self._examine, groups, repeat(threshold))
            return [analysis for group in results for analysis in group]

    def inspect(self, requests: Sequence[tuple[str, int, int]]) -> list[Finding]:
        """Return a finding for each ``(text, start, end)``, widened to whole words."""
        targets = self.parser.targets(requests)
        found = self.words.inspect(
            [(Passage(Block("", t.sentence.source), [t.sentence]), t) for t in targets]
        )
        return [
            replace(f, locked=_lock(f, locked_spans(text)))
            for f, (text, _, _) in zip(found, requests, strict=True)
        ]

    def _examine(self, texts: Sequence[str], threshold: float) -> list[Analysis]:
        parsed = self.parser.parse(texts)
        passages = [
            Passage(Block("", text), s, threshold=threshold)
            for text, s in zip(texts, parsed, strict=True)
        ]
        rated = self.words.rate(passages)
        hard = self.words([replace(p, words=w) for p, w in zip(passages, rated, strict=True)])
        return [
            Analysis(
                findings=tuple(replace(f, locked=_lock(f, locked_spans(text))) for f in flagged),
                words=tuple(RatedWord(t.start, t.end, d, t.lemma, t.head.tag) for t, d in words),
                sentences=tuple(Span(sentence.start, sentence.end) for sentence in sentences),
                passives=tuple(span for sentence in sentences for span in passives(sentence)),
            )
            for text, sentences, words, flagged in zip(texts, parsed, rated, hard, strict=True)
        ]


@cache
def _settle(parser: Parser) -> None:
    """Load the dictionaries, then spare the garbage collector its walks over all that is loaded.

    Each walk takes a third of a second, and they would make up a tenth of an analysis.
    """
    parser.parse(["Dictionaries load on first use."])
    gc.collect()
    gc.freeze()


def _lock(target: Finding, locks: Sequence[tuple[Span, Reason]]) -> Reason | None:
    place = Span(target.start, target.end)
    return next((reason for span, reason in locks if span.overlaps(place)), None)
