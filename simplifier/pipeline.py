"""The engine: identify, generate, select, rank, and fit to the sentence."""

import gc
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import islice, repeat
from pathlib import Path

from simplifier.audiences import PIPELINES, threshold
from simplifier.definitions import Definitions
from simplifier.errors import InputError
from simplifier.findings import Analysis, Finding, RatedWord, Suggestion
from simplifier.recipes.default import load_senses
from simplifier.recipes.retrained import with_corrections
from simplifier.resources.lexicon import load_lexicon
from simplifier.resources.manifest import ModelFiles
from simplifier.resources.wordnet_folder import find_wordnet
from simplifier.stages import ABSORBS, Candidate, Stages
from simplifier.text.edits import Span
from simplifier.text.fitting import fit
from simplifier.text.grouping import in_groups
from simplifier.text.locks import Reason, locked_spans
from simplifier.text.parser import Parser, load_parser
from simplifier.text.passives import passives
from simplifier.text.tokens import Target

MAX_SUGGESTIONS = 5
GROUP_CHARACTERS = 10_000
OVERLAPPED_GROUPS = 2
TARGETS_AT_ONCE = 1000
"""Bounds the memory that candidates take."""


@dataclass(frozen=True)
class Simplifier:
    """``load``, ``analyze`` and ``suggest`` are public. Offsets are half-open, in code points."""

    parser: Parser
    stages: Stages
    definitions: Definitions

    @classmethod
    def load(cls, pipeline: str = "default", model: str | Path | None = None) -> "Simplifier":
        """Load a pipeline with the shipped model, or with the retrained one in a folder."""
        if pipeline not in PIPELINES:
            raise InputError(
                f"There is no pipeline {pipeline!r}. Choose from {', '.join(PIPELINES)}."
            )
        files = ModelFiles(model)
        stages = import_module(f"simplifier.recipes.{pipeline}").build(files)
        stages = with_corrections(stages, pipeline, files)
        definitions = Definitions(load_senses(files, load_lexicon()), find_wordnet())
        engine = cls(load_parser(files), stages, definitions)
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
        return list(self._findings(list(zip(targets, self._difficulties(targets), strict=True))))

    def _examine(self, texts: Sequence[str], threshold: float) -> list[Analysis]:
        parsed = self.parser.parse(texts)
        targets = [[t for s in sentences for t in self.stages.targets(s)] for sentences in parsed]
        scores = iter(self._difficulties([target for group in targets for target in group]))
        rated = [[(target, next(scores)) for target in group] for group in targets]
        hard = [[pair for pair in group if pair[1] >= threshold] for group in rated]
        findings = self._findings([pair for group in hard for pair in group])
        return [
            Analysis(
                findings=tuple(islice(findings, len(flagged))),
                words=tuple(RatedWord(t.start, t.end, d, t.lemma, t.head.tag) for t, d in words),
                sentences=tuple(Span(sentence.start, sentence.end) for sentence in sentences),
                passives=tuple(span for sentence in sentences for span in passives(sentence)),
            )
            for sentences, words, flagged in zip(parsed, rated, hard, strict=True)
        ]

    def _difficulties(self, targets: Sequence[Target]) -> list[float]:
        if not targets:
            return []
        return [round(float(value), 3) for value in self.stages.identifier.difficulties(targets)]

    def _findings(self, rated: Sequence[tuple[Target, float]]) -> Iterator[Finding]:
        locks = {text: locked_spans(text) for text in {t.sentence.source for t, _ in rated}}
        for first in range(0, len(rated), TARGETS_AT_ONCE):
            batch = rated[first : first + TARGETS_AT_ONCE]
            pools = self.stages.substitutes([target for target, _ in batch])
            for (target, difficulty), pool in zip(batch, pools, strict=True):
                yield Finding(
                    start=target.start,
                    end=target.end,
                    text=target.text,
                    difficulty=difficulty,
                    suggestions=tuple(_fit(target, each) for each in pool[:MAX_SUGGESTIONS]),
                    definition=self.definitions.define(target, pool[0].text if pool else ""),
                    lemma=target.lemma,
                    tag=target.head.tag,
                    locked=_lock(target, locks[target.sentence.source]),
                )


@cache
def _settle(parser: Parser) -> None:
    """Load the dictionaries, then spare the garbage collector its walks over all that is loaded.

    Each walk takes a third of a second, and they would make up a tenth of an analysis.
    """
    parser.parse(["Dictionaries load on first use."])
    gc.collect()
    gc.freeze()


def _fit(target: Target, candidate: Candidate) -> Suggestion:
    sentence = target.sentence
    end = sentence.tokens[target.stop].end if candidate.features.get(ABSORBS) else target.end
    return fit(sentence.source, target.start, end, candidate.text, round(candidate.score, 3))


def _lock(target: Target, locks: Sequence[tuple[Span, Reason]]) -> Reason | None:
    place = Span(target.start, target.end)
    return next((reason for span, reason in locks if span.overlaps(place)), None)
