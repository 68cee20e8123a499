"""Rate words with a pipeline's stages, and give the hard ones suggestions that fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from simplifier.checks.passages import Passage
from simplifier.checks.words import doublets
from simplifier.checks.words.definitions import Definitions
from simplifier.checks.words.guards.floor import likely
from simplifier.checks.words.recipe import load_senses
from simplifier.checks.words.uses import dialect_of, is_repeated, survey, use_of
from simplifier.checks.words.wording import fit_target
from simplifier.findings import Finding, Suggestion
from simplifier.lexicon.plain_language import load_lexicon
from simplifier.models.levels import load_levels
from simplifier.models.manifest import ModelFiles
from simplifier.models.wordnet_folder import find_wordnet
from simplifier.stages import Candidate, Stages
from simplifier.text.dialect import convert
from simplifier.text.fitting import fit
from simplifier.text.tokens import Target

__all__ = ["WordCheck", "load", "survey"]

MAX_SUGGESTIONS = 5
TARGETS_AT_ONCE = 1000
"""Bounds the memory that candidates take."""

Rated = tuple[Target, float]


@dataclass(frozen=True)
class WordCheck:
    """Shows what its stages give, as a paper's pipeline must."""

    stages: Stages
    definitions: Definitions

    def rate(self, passages: Sequence[Passage]) -> list[list[Rated]]:
        """Each passage's words and known phrases, with their difficulty."""
        targets = [
            [
                use_of(target, p)
                for sentence in p.sentences
                for target in self.stages.targets(sentence)
            ]
            for p in passages
        ]
        scores = iter(self._difficulties([target for group in targets for target in group]))
        return [[(target, next(scores)) for target in group] for group in targets]

    def levels(self, targets: Sequence[Target]) -> list[int]:
        """Each target's CEFR level, as an index into ``audiences.LEVELS``."""
        return [int(self.definitions.levels.grade(target.lemma)) for target in targets]

    def __call__(self, passages: Sequence[Passage]) -> list[list[Finding]]:
        hard = [[pair for pair in p.words if pair[1] >= p.threshold] for p in passages]
        pools = self._pools([target for group in hard for target, _ in group])
        return [self._flags(group, list(islice(pools, len(group)))) for group in hard]

    def inspect(self, requests: Sequence[tuple[Passage, Target]]) -> list[Finding]:
        """A finding for each target that someone asks about, hard or not."""
        targets = [use_of(target, passage) for passage, target in requests]
        found = zip(targets, self._difficulties(targets), self._pools(targets), strict=True)
        return [self._finding(*each) for each in found]

    def _difficulties(self, targets: Sequence[Target]) -> list[float]:
        if not targets:
            return []
        return [round(float(value), 3) for value in self.stages.identifier.difficulties(targets)]

    def _pools(self, targets: Sequence[Target]) -> Iterator[Sequence[Candidate]]:
        for first in range(0, len(targets), TARGETS_AT_ONCE):
            pools = self.stages.substitutes(targets[first : first + TARGETS_AT_ONCE])
            yield from (pool[:MAX_SUGGESTIONS] for pool in pools)

    def _flags(self, hard: Sequence[Rated], pools: Sequence[Sequence[Candidate]]) -> list[Finding]:
        """The findings of one passage."""
        return [self._finding(*rated, pool) for rated, pool in zip(hard, pools, strict=True)]

    def _finding(self, target: Target, difficulty: float, pool: Sequence[Candidate]) -> Finding:
        trusted = pool[0].text if likely(pool) else ""
        return Finding(
            start=target.start,
            end=target.end,
            text=target.text,
            difficulty=difficulty,
            suggestions=tuple(self._fit(target, each) for each in pool),
            definition=self.definitions.define(target, trusted),
            lemma=target.lemma,
            tag=target.head.tag,
            message=f"“{target.text}” may be hard to read.",
        )

    def _fit(self, target: Target, candidate: Candidate) -> Suggestion:
        sentence = target.sentence
        end = sentence.tokens[target.stop - 1 + candidate.absorbs].end
        return fit(sentence.source, target.start, end, candidate.text, round(candidate.score, 3))


class CalibratedWordCheck(WordCheck):
    """Flags with no guesses, a term only where it first stands, and a doublet as one."""

    def _flags(self, hard: Sequence[Rated], pools: Sequence[Sequence[Candidate]]) -> list[Finding]:
        findings: list[Finding] = []
        for (target, difficulty), pool in zip(hard, pools, strict=True):
            if findings and target.start < findings[-1].end:
                continue
            doublet = doublets.doublet_at(target)
            if doublet and not (findings and doublet[0].start < findings[-1].end):
                findings.append(self._doublet(target, difficulty, *doublet))
            elif (shown := likely(pool)) or not is_repeated(target):
                findings.append(self._finding(target, difficulty, shown))
        return findings

    def inspect(self, requests: Sequence[tuple[Passage, Target]]) -> list[Finding]:
        findings = super().inspect(requests)
        for at, (passage, target) in enumerate(requests):
            word = use_of(Target(target.sentence, target.first, target.first + 1), passage)
            doublet = doublets.doublet_at(word)
            if doublet and doublet[0].tokens == target.tokens:
                findings[at] = self._doublet(word, findings[at].difficulty, *doublet)
        return findings

    def _doublet(self, word: Target, difficulty: float, pair: Target, plain: str) -> Finding:
        plain = convert(plain, dialect_of(word), word.head.pos)
        finding = self._finding(pair, difficulty, [Candidate(plain, doublets.CONFIDENCE)])
        return replace(finding, message=f"“{pair.text}” says much the same thing twice.")

    def _fit(self, target: Target, candidate: Candidate) -> Suggestion:
        return fit_target(target, candidate.text, candidate.absorbs, round(candidate.score, 3))


def load(files: ModelFiles, stages: Stages) -> WordCheck:
    """Unlike other checks, this one has several pipelines, so it is given its stages."""
    senses = load_senses(files, load_lexicon())
    definitions = Definitions(senses, load_levels(files), find_wordnet())
    return (CalibratedWordCheck if stages.calibrated else WordCheck)(stages, definitions)
