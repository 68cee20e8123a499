"""Candidates from a parallel corpus (Paetzold and Specia, section 2.1)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.models.parallel_pairs import Replacements
from simplifier.papers.shared.sources import Source
from simplifier.stages import Candidate
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class ParallelPairs(Source):
    replacements: Replacements

    def propose(self, target: Target) -> Iterator[Candidate]:
        outputs = self.replacements.get((target.lemma, target.head.pos), Counter())
        for lemma, _ in outputs.most_common():
            yield Candidate(inflect(lemma, target.head.tag))
