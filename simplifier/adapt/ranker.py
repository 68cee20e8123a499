"""Any ranker, moved towards an organisation's own judgments of substitutes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from simplifier.adapt.corrections import Case, Correction
from simplifier.models.difficulty import WordDifficulty
from simplifier.models.frequency import zipf
from simplifier.models.vectors import Vectors
from simplifier.ordering import best_first
from simplifier.stages import Candidate, Pools, Ranker, Selector
from simplifier.text.inflection import base_form, inflect, known_lemmas
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class PairDescriber:
    """A key is a target's lemma, its part of speech and a substitute's base form, between tabs."""

    words: WordDifficulty
    meanings: Vectors

    def case(self, target: Target, substitute: str) -> Case:
        return (f"{_entry(target)}\t{base_form(substitute, target.head.tag)}",)

    def features(self, keys: Sequence[str]) -> dict[str, np.ndarray]:
        lemmas, substitutes = _pairs(keys)
        difficulty = self.words.of(substitutes)
        cosines = (self.meanings.of(lemmas) * self.meanings.of(substitutes)).sum(axis=1)
        return {
            "constant": np.ones(len(keys)),
            "difficulty": (difficulty - 0.3) / 0.15,
            "easier_by": (self.words.of(lemmas) - difficulty - 0.15) / 0.15,
            "zipf": np.array([zipf(each) - 4.7 for each in substitutes]),
            "letters": np.array([min(len(each), 15) - 6 for each in substitutes]) / 2.5,
            "phrase": np.array([" " in each for each in substitutes], float),
            "meaning": (cosines - 0.4) / 0.2,
        }

    def vectors(self, keys: Sequence[str]) -> np.ndarray:
        return np.hstack([self.meanings.of(side) for side in _pairs(keys)]) * 0.5**0.5


@dataclass(frozen=True)
class CorrectedRanker:
    """Also offers approved substitutes that no generator proposes, if they pass the ``guards``."""

    frozen: Ranker
    guards: Selector | None
    describer: PairDescriber
    correction: Correction

    def rank(self, targets: Sequence[Target], pools: Pools) -> Pools:
        ranked = self.frozen.rank(targets, pools)
        return [self._rerank(*pair) for pair in zip(targets, ranked, strict=True)]

    def _rerank(self, target: Target, ranked: Sequence[Candidate]) -> list[Candidate]:
        pool = [*ranked, *self._additions(target, ranked)]
        cases = [self.describer.case(target, candidate.text) for candidate in pool]
        return best_first(pool, self.correction.apply(cases, [each.score for each in pool]))

    def _additions(self, target: Target, ranked: Sequence[Candidate]) -> Sequence[Candidate]:
        present = {target.word, *(candidate.text for candidate in ranked)}
        forms = (inflect(base, target.head.tag) for base in self._approved.get(_entry(target), ()))
        pool = [Candidate(text) for text in dict.fromkeys(forms) if text not in present]
        # One at a time, since some selectors keep only a share of what they are given.
        return [c for c in pool if not self.guards or self.guards.select([target], [[c]])[0]]

    @cached_property
    def _approved(self) -> dict[str, list[str]]:
        approved = defaultdict(list)
        for key in self.correction.approved:
            lemma, pos, substitute = key.split("\t")
            if pos != "VERB" or _has_verb(substitute):
                approved[f"{lemma}\t{pos}"].append(substitute)
        return approved


def _has_verb(phrase: str) -> bool:
    """Giving any other word a tense would coin one, such as "noned"."""
    return any("VERB" in known_lemmas(word) for word in phrase.split())


def _entry(target: Target) -> str:
    return f"{target.lemma}\t{target.head.pos}"


def _pairs(keys: Sequence[str]) -> tuple[list[str], list[str]]:
    fields = [key.split("\t") for key in keys]
    return [each[0] for each in fields], [each[2] for each in fields]
