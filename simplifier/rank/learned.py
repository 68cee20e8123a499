"""The default ranker: the mean of boosted trees and a small perceptron."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.rank.features import Features
from simplifier.rank.ordering import best_first
from simplifier.resources.estimator import Estimator
from simplifier.resources.manifest import ModelFiles
from simplifier.stages import Pools
from simplifier.text.tokens import Target

SCORER_FILES = ("ranker/trees.onnx", "ranker/perceptron.onnx")


@dataclass(frozen=True)
class Scorer:
    trees: Estimator
    perceptron: Estimator

    def scores(self, matrices: Sequence[np.ndarray]) -> list[np.ndarray]:
        rows = np.vstack(matrices)
        mean = (self.trees.predict(rows) + self.perceptron.predict(rows)) / 2
        return np.split(mean, np.cumsum([len(matrix) for matrix in matrices])[:-1])


@dataclass(frozen=True)
class LearnedRanker:
    features: Features
    scorer: Scorer

    def rank(self, targets: Sequence[Target], pools: Pools) -> Pools:
        matrices = [self.features.matrix(*pair) for pair in zip(targets, pools, strict=True) if pair[1]]
        scores = iter(self.scorer.scores(matrices) if matrices else ())
        return [best_first(pool, next(scores)) if pool else [] for pool in pools]


def load_scorer(files: ModelFiles) -> Scorer:
    return Scorer(*(Estimator(files.path(name)) for name in SCORER_FILES))
