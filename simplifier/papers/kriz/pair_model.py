"""A logistic model over AddCos and a rule's pair features (Kriz et al., section 4.2)."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.models.logistic import expit
from simplifier.models.manifest import ModelFiles
from simplifier.ordering import ScoringRanker
from simplifier.papers.kriz.addcos import AddCos
from simplifier.stages import Candidate
from simplifier.text.tokens import Target

PAIR_MODEL_FILE = "pair_model.json"


@dataclass(frozen=True)
class PairModel(ScoringRanker):
    """Each weight multiplies a feature's distance from its mean, so a missing one adds nothing."""

    addcos: AddCos
    weights: Mapping[str, float]
    means: Mapping[str, float]
    bias: float

    def scores(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        sums = [
            sum(
                self.weights[name] * (row[name] - self.means[name])
                for name in row
                if name in self.weights
            )
            for row in pair_features(self.addcos, target, pool)
        ]
        return expit(np.array(sums) + self.bias)


def pair_features(
    addcos: AddCos, target: Target, pool: Sequence[Candidate]
) -> list[dict[str, float]]:
    values = addcos.values(target, [candidate.text for candidate in pool]).tolist()
    return [{"addcos": value, **c.rule.known()} for c, value in zip(pool, values, strict=True)]


def load_pair_model(files: ModelFiles, addcos: AddCos) -> PairModel:
    return PairModel(addcos, **json.loads(files.path(PAIR_MODEL_FILE).read_bytes()))
