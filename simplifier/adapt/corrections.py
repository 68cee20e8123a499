"""What retraining adds to a stage's frozen scores, and the file that holds it.

The file holds only words, named features and numbers. Vectors are looked up when it is read, so it
stays usable when a later release ships other vectors or adds features.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np

from simplifier.errors import ModelError
from simplifier.models.logistic import expit, logit
from simplifier.models.manifest import ModelFiles
from simplifier.models.vectors import pack_words, unpack_words

CORRECTIONS_FILE = "corrections.npz"
FORMAT = 1
NEAR, SAME = 0.6, 0.999
"""Cosines: from the first, a labelled word's neighbour moves with it; the second is the word."""
CASES_AT_ONCE = 1000
FROZEN = "frozen score"
"""The feature by which a trend comes to trust the frozen log-odds more, or less."""

Case = tuple[str, ...]
"""The keys under which a thing is known, the most exact first: a word, then its lemma."""


class Describer(Protocol):
    def features(self, keys: Sequence[str]) -> dict[str, np.ndarray]:
        """Named columns, each centred roughly on 0 and spread over a few units."""

    def vectors(self, keys: Sequence[str]) -> np.ndarray:
        """Unit vectors that are close for like keys, or 0."""


@dataclass(frozen=True)
class Correction:
    """Three terms: a trend over word features, a pull from similar words, and a word's own labels.

    ``weights`` and ``dual_weights`` make the trend, which shifts the score's log-odds. A dual
    weight is that of the cosine with one of the ``labelled`` keys. ``residuals`` are what the trend
    leaves unexplained about each, and are shared with its near neighbours. ``known`` maps a key to
    a goal, and to how much of the way there its score is taken. Only the ``approved`` keys may be
    offered where the shipped model does not propose them.
    """

    describer: Describer
    weights: Mapping[str, float]
    labelled: Sequence[str]
    dual_weights: np.ndarray
    residuals: np.ndarray
    known: Mapping[str, tuple[float, float]]
    approved: Sequence[str] = ()

    def apply(self, cases: Sequence[Case], scores: Sequence[float] | np.ndarray) -> np.ndarray:
        if not cases:
            return np.zeros(0)
        distinct = list(dict.fromkeys(cases))
        starts = range(0, len(distinct), CASES_AT_ONCE)
        shifts = np.concatenate([self._shifts(distinct[n : n + CASES_AT_ONCE]) for n in starts])
        shift_of = dict(zip(distinct, shifts, strict=True))
        frozen = np.asarray(scores)
        slope = self.weights.get(FROZEN, 0) * log_odds(frozen)
        moved = shifted(frozen, slope + np.array([shift_of[case] for case in cases]))
        goals, pulls = np.array([self.own(case) for case in cases]).T
        return moved + pulls * (goals - moved)

    def own(self, case: Case) -> tuple[float, float]:
        return next((self.known[key] for key in case if key in self.known), (0.0, 0.0))

    def without_own_labels(self) -> "Correction":
        """Treat every word as if it had not been labelled."""
        return replace(self, known={})

    def _shifts(self, cases: Sequence[Case]) -> np.ndarray:
        features = self.describer.features([case[0] for case in cases])
        trend = sum(self.weights.get(name, 0) * column for name, column in features.items())
        cosines = self.describer.vectors([case[-1] for case in cases]) @ self._vectors.T
        nearness = np.where(cosines < SAME, (cosines - NEAR).clip(min=0) / (1 - NEAR), 0) ** 2
        pull = nearness @ self.residuals / (1 + nearness.sum(axis=1))
        return trend + cosines @ self.dual_weights + pull

    @cached_property
    def _vectors(self) -> np.ndarray:
        return self.describer.vectors(self.labelled)


def log_odds(scores: np.ndarray) -> np.ndarray:
    return logit(scores.clip(0.01, 0.99))


def shifted(scores: np.ndarray, shifts: np.ndarray) -> np.ndarray:
    """Move scores by so much in log-odds. A shift of 0 changes nothing, even at 0 or 1."""
    odds = log_odds(scores)
    return (scores + expit(odds + shifts) - expit(odds)).clip(0, 1)


def save_corrections(path: Path, corrections: Mapping[str, Correction]) -> None:
    arrays = {"format": np.array(FORMAT)}
    for name, each in corrections.items():
        arrays |= {
            f"{name}.features": pack_words(list(each.weights)),
            f"{name}.weights": np.array(list(each.weights.values())),
            f"{name}.labelled": pack_words(each.labelled),
            f"{name}.leanings": each.dual_weights,
            f"{name}.surprises": each.residuals,
            f"{name}.known": pack_words(list(each.known)),
            f"{name}.goals": np.array(list(each.known.values())),
        }
        if each.approved:
            arrays[f"{name}.approved"] = pack_words(each.approved)
    np.savez_compressed(path, allow_pickle=False, **arrays)


def load_correction(files: ModelFiles, name: str, describer: Describer) -> Correction | None:
    if not files.has(CORRECTIONS_FILE):
        return None
    with np.load(files.path(CORRECTIONS_FILE)) as arrays:
        if arrays["format"] > FORMAT:
            raise ModelError(f"{files.folder} was made by a newer Simplifier. Upgrade to use it.")
        if f"{name}.known" not in arrays:
            return None
        features, labelled, known = (
            unpack_words(arrays[f"{name}.{part}"]) for part in ("features", "labelled", "known")
        )
        return Correction(
            describer,
            dict(zip(features, arrays[f"{name}.weights"].tolist(), strict=True)),
            labelled,
            arrays[f"{name}.leanings"],
            arrays[f"{name}.surprises"],
            dict(zip(known, map(tuple, arrays[f"{name}.goals"].tolist()), strict=True)),
            unpack_words(arrays[f"{name}.approved"]) if f"{name}.approved" in arrays else (),
        )
