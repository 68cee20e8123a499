"""The part of ranking that is the same whatever gives the scores."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from simplifier.stages import Candidate, Pools
from simplifier.text.tokens import Target


class ScoringRanker(ABC):
    @abstractmethod
    def scores(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        """Score a pool that is not empty, from 0 to 1."""

    def rank(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [
            best_first(pool, self.scores(target, pool)) if pool else []
            for target, pool in zip(targets, pools, strict=True)
        ]


def best_first(pool: Sequence[Candidate], scores: np.ndarray) -> list[Candidate]:
    """Equal scores keep their order."""
    order = np.argsort(-scores, kind="stable")
    return [replace(pool[index], score=float(scores[index])) for index in order]
