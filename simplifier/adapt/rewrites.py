"""The sentence scorer, moved towards an organisation's own verdicts on rewrites."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from simplifier.adapt.corrections import Case, Correction

STAGE = "default.rewrites"

Features = Mapping[str, float]


@dataclass(frozen=True)
class RewriteDescriber:
    """A key is a digest of a rewrite. Of its features, only those with these ``names`` are read."""

    names: Collection[str] = ()
    rows: Mapping[str, Features] = field(default_factory=dict)

    def features(self, keys: Sequence[str]) -> dict[str, np.ndarray]:
        rows = [self.rows[key] for key in keys]
        names = sorted({name for row in rows for name in row if name in self.names})
        columns = {name: np.array([row.get(name, 0.0) for row in rows]) for name in names}
        return {"constant": np.ones(len(keys)), **columns}

    def vectors(self, keys: Sequence[str]) -> np.ndarray:
        return np.zeros((len(keys), 0))


@dataclass(frozen=True)
class CorrectedScores:
    correction: Correction

    def __call__(
        self, rewrites: Sequence[str], features: Sequence[Features], scores: np.ndarray
    ) -> np.ndarray:
        cases = list(map(rewrite_case, rewrites))
        rows = {key: row for (key,), row in zip(cases, features, strict=True)}
        describer = RewriteDescriber(self.correction.weights, rows)
        return replace(self.correction, describer=describer).apply(cases, scores)


def rewrite_case(rewrite: str) -> Case:
    return (hashlib.sha256(" ".join(rewrite.split()).encode()).hexdigest()[:16],)
