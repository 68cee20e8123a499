"""Candidates from WordNet's synonyms (Kriz et al., section 4.1)."""

from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.models.wordnet import WordNet
from simplifier.papers.shared.sources import Source
from simplifier.stages import Candidate
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class Synonyms(Source):
    wordnet: WordNet

    def propose(self, target: Target) -> Iterator[Candidate]:
        for synonym in self.wordnet.synonyms(target.lemma, target.head.pos):
            yield Candidate(inflect(synonym, target.head.tag))
