"""Candidates from retrofitted, context-aware vectors (Paetzold and Specia, section 2.2)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from simplifier.papers.nnls.tagged_vectors import TaggedVectors
from simplifier.papers.shared.sources import Source
from simplifier.stages import Candidate
from simplifier.text.inflection import inflect
from simplifier.text.stems import same_stem
from simplifier.text.tokens import Target

NEIGHBOURS = 3
_SPARE = 10


@dataclass(frozen=True)
class Neighbours(Source):
    vectors: TaggedVectors
    count: int = NEIGHBOURS

    def propose(self, target: Target) -> Iterator[Candidate]:
        lemma, head = target.lemma, target.head
        nearest = self.vectors.neighbours(lemma, head.pos, self.count + _SPARE)
        others = (other for other in nearest if not same_stem(lemma, other))
        for other in islice(others, self.count):
            yield Candidate(inflect(other, head.tag))
