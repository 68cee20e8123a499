"""The default ranker: boosted trees and a small perceptron, with calibrated confidence.

The estimators learn from several sources, and their last inputs say which one a row is from.
People who were asked for a simpler word (BenchLS) show which word readers expect. Strict
judgments of running text show when a word fails. A candidate is scored as each would see it.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.checks.words.rank.features import Features
from simplifier.models.estimator import Estimator
from simplifier.models.logistic import expit, logit
from simplifier.models.manifest import ModelFiles
from simplifier.ordering import best_first
from simplifier.stages import Pools
from simplifier.text.tokens import Target

ESTIMATOR_FILES = ("ranker/perceptron.onnx", "ranker/trees.onnx")
CALIBRATION_FILE = "ranker/calibration.json"
SOURCES = ("benchls", "swords", "by_text")
BLEND = {"benchls": 0.6, "by_text": 0.4}


@dataclass(frozen=True)
class Scorer:
    """``slope`` and ``intercept`` turn the blend's log-odds into those of "fits and is simpler"."""

    estimators: Sequence[Estimator]
    slope: float = 1.0
    intercept: float = 0.0

    def scores(self, matrices: Sequence[np.ndarray]) -> list[np.ndarray]:
        """Score each pool's candidates, given a matrix of features a pool."""
        rows = np.vstack(matrices)
        blend = sum(
            weight / len(self.estimators) * estimator.predict(with_source(rows, source))
            for source, weight in BLEND.items()
            for estimator in self.estimators
        )
        scores = expit(self.slope * logit(np.clip(blend, 1e-6, 1 - 1e-6)) + self.intercept)
        return np.split(scores, np.cumsum([len(matrix) for matrix in matrices])[:-1])


@dataclass(frozen=True)
class LearnedRanker:
    features: Features
    scorer: Scorer

    def rank(self, targets: Sequence[Target], pools: Pools) -> Pools:
        pairs = zip(targets, pools, strict=True)
        matrices = [self.features.matrix(target, pool) for target, pool in pairs if pool]
        scores = iter(self.scorer.scores(matrices) if matrices else ())
        return [best_first(pool, next(scores)) if pool else [] for pool in pools]


def with_source(rows: np.ndarray, source: str) -> np.ndarray:
    return np.hstack([rows, np.tile([source == each for each in SOURCES], (len(rows), 1))])


def load_scorer(files: ModelFiles) -> Scorer:
    calibration = json.loads(files.path(CALIBRATION_FILE).read_text(encoding="utf-8"))
    return Scorer([Estimator(files.path(name)) for name in ESTIMATOR_FILES], **calibration)
