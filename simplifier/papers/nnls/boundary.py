"""Unsupervised boundary ranking (Paetzold and Specia, section 3)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.models.ngrams import NgramModel
from simplifier.papers.nnls.tagged_vectors import TaggedVectors
from simplifier.stages import Candidate, Pools
from simplifier.text.inflection import base_form
from simplifier.text.tokens import Target

BOUNDARY_FILE = "boundary_ranker.npy"
DISCARDED_SHARE = 0.5


@dataclass(frozen=True)
class FitFeatures:
    ngrams: NgramModel
    vectors: TaggedVectors

    def of(self, target: Target, words: Sequence[str]) -> np.ndarray:
        """Nine n-gram scores, the probability of the target's tag, and the cosine to the target."""
        lemma, head = target.lemma, target.head
        others = [lemma if word == target.word else base_form(word, head.tag) for word in words]
        return np.column_stack(
            [
                self.ngrams.scores(target, words),
                [self.vectors.tag_probability(other, head.pos) for other in others],
                [self.vectors.cosine(lemma, other, head.pos) for other in others],
            ]
        )


@dataclass(frozen=True)
class BoundarySelector:
    """``weights`` are those of a linear classifier that tells targets from their candidates."""

    features: FitFeatures
    weights: np.ndarray

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [self._better_half(*pair) for pair in zip(targets, pools, strict=True)]

    def _better_half(self, target: Target, pool: Sequence[Candidate]) -> list[Candidate]:
        """The middle candidate of an odd number stays."""
        fit = self.features.of(target, [candidate.text for candidate in pool]) @ self.weights
        keep = len(pool) - int(len(pool) * DISCARDED_SHARE)
        return [pool[index] for index in np.argsort(-fit, kind="stable")[:keep]]
