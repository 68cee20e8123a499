"""The pairwise neural ranker (Paetzold and Specia, sections 4.1 and 4.2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from simplifier.models.logistic import expit
from simplifier.models.manifest import ModelFiles
from simplifier.models.ngrams import NgramModel, load_ngrams
from simplifier.ordering import ScoringRanker
from simplifier.stages import Candidate
from simplifier.text.tokens import Target

NEURAL_RANKER_FILE = "neural_ranker.npz"


@dataclass(frozen=True)
class PairNetwork:
    """M(c1, c2) estimates c1's rank minus c2's, so it is negative if c1 is the simpler.

    Each layer is a matrix whose last row is the bias. The first takes c1's features, then c2's.
    """

    layers: Sequence[np.ndarray]

    def differences(self, features: np.ndarray) -> np.ndarray:
        """M for every ordered pair of the candidates whose features are the rows."""
        first, width = self.layers[0], features.shape[1]
        values = (features @ first[:width] + first[-1])[:, None] + features @ first[width:-1]
        values = values.reshape(-1, first.shape[1])
        for layer in self.layers[1:]:
            values = np.tanh(values) @ layer[:-1] + layer[-1]
        return values.reshape(len(features), len(features))

    def totals(self, features: np.ndarray) -> np.ndarray:
        """Equation 1: R, the sum of a candidate's M against each other one. Lower is simpler."""
        differences = self.differences(features)
        return differences.sum(axis=1) - differences.diagonal()

    def save(self, path: Path) -> None:
        np.savez(path, *self.layers)


@dataclass(frozen=True)
class NeuralRanker(ScoringRanker):
    ngrams: NgramModel
    network: PairNetwork

    def scores(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        """R divided by the number of rivals, and squashed so that the simplest is highest."""
        features = self.ngrams.scores(target, [candidate.text for candidate in pool])
        return expit(-self.network.totals(features) / max(len(pool) - 1, 1))


def load_neural_ranker(files: ModelFiles) -> NeuralRanker:
    with np.load(files.path(NEURAL_RANKER_FILE)) as arrays:
        return NeuralRanker(load_ngrams(files), PairNetwork(list(arrays.values())))
