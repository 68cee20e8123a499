"""Candidates from our table of scored WordNet and PPDB links."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.models.rules import Rules
from simplifier.stages import Candidate, Pools, RuleScores
from simplifier.text.inflection import inflect, pos_of
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class LinkGenerator:
    rules: Rules

    def generate(self, targets: Sequence[Target]) -> Pools:
        return [self._pool(target) for target in targets]

    def _pool(self, target: Target) -> list[Candidate]:
        head = target.head
        scores = {
            inflect(rule.output, head.tag): rule.paraphrase_score
            for rule in self.rules.rules(target.lemma)
            if pos_of(rule.category) == head.pos
        }
        return [
            Candidate(text, rule=RuleScores(paraphrase_score=score))
            for text, score in scores.items()
        ]
