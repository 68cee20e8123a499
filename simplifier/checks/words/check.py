"""Rate words with a pipeline's stages, and give the hard ones suggestions that fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from simplifier.checks.passages import Passage
from simplifier.checks.words.definitions import Definitions
from simplifier.checks.words.recipe import load_senses
from simplifier.findings import Finding, Suggestion
from simplifier.lexicon.plain_language import load_lexicon
from simplifier.models.manifest import ModelFiles
from simplifier.models.wordnet_folder import find_wordnet
from simplifier.stages import Candidate, Stages
from simplifier.text.fitting import fit
from simplifier.text.tokens import Target

MAX_SUGGESTIONS = 5
TARGETS_AT_ONCE = 1000
"""Bounds the memory that candidates take."""

Rated = tuple[Target, float]


@dataclass(frozen=True)
class WordCheck:
    stages: Stages
    definitions: Definitions

    def rate(self, passages: Sequence[Passage]) -> list[list[Rated]]:
        """Each passage's words and known phrases, with their difficulty."""
        targets = [[t for s in p.sentences for t in self.stages.targets(s)] for p in passages]
        scores = iter(self._difficulties([target for group in targets for target in group]))
        return [[(target, next(scores)) for target in group] for group in targets]

    def __call__(self, passages: Sequence[Passage]) -> list[list[Finding]]:
        hard = [[pair for pair in p.words if pair[1] >= p.threshold] for p in passages]
        findings = self._findings([pair for group in hard for pair in group])
        return [list(islice(findings, len(group))) for group in hard]

    def inspect(self, requests: Sequence[tuple[Passage, Target]]) -> list[Finding]:
        """A finding for each target that someone asks about, hard or not."""
        targets = [target for _, target in requests]
        return list(self._findings(list(zip(targets, self._difficulties(targets), strict=True))))

    def _difficulties(self, targets: Sequence[Target]) -> list[float]:
        if not targets:
            return []
        return [round(float(value), 3) for value in self.stages.identifier.difficulties(targets)]

    def _findings(self, rated: Sequence[Rated]) -> Iterator[Finding]:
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
                    message=f"“{target.text}” may be hard to read.",
                )


def load(files: ModelFiles, stages: Stages) -> WordCheck:
    """Unlike other checks, this one has several pipelines, so it is given its stages."""
    return WordCheck(stages, Definitions(load_senses(files, load_lexicon()), find_wordnet()))


def _fit(target: Target, candidate: Candidate) -> Suggestion:
    sentence = target.sentence
    end = sentence.tokens[target.stop].end if candidate.absorbs else target.end
    return fit(sentence.source, target.start, end, candidate.text, round(candidate.score, 3))
