"""Score a retrained model beside the active one, with intervals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from simplifier.adapt.fitting import LabelledScores
from simplifier.checks.sentences.scorer import TRUSTED

RESAMPLES = 1000
MIN_WORDS = 5
"""With fewer, resampling says nothing about the uncertainty, and no score is given."""


@dataclass(frozen=True)
class Measure:
    """A ratio of counts. ``count`` gives each label's part of the numerator and the denominator."""

    name: str
    count: Callable[[LabelledScores, np.ndarray], tuple[np.ndarray, np.ndarray]]


def _f_score(labels: LabelledScores, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    flags = scores >= 0.5
    return 2.0 * (flags & labels.answers), 1.0 * flags + labels.answers


def _accuracy(labels: LabelledScores, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return 1.0 * ((scores >= 0.5) == labels.answers), np.ones(len(scores))


def _shown(labels: LabelledScores, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return 1.0 * ((scores >= TRUSTED) == labels.answers), np.ones(len(scores))


def _order(labels: LabelledScores, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Of the pairs of a good and a bad substitute for one word, those with the good one first."""
    right, pairs = np.zeros((2, len(scores)))
    for word in np.unique(labels.words):
        same = labels.words == word
        good, bad = same & labels.answers, scores[same & ~labels.answers]
        right[good] = (np.sign(scores[good, None] - bad) + 1).sum(axis=1) / 2
        pairs[good] = len(bad)
    return right, pairs


F_SCORE = Measure("Complex words, F1", _f_score)
ACCURACY = Measure("Complex words, accuracy", _accuracy)
ORDER = Measure("Good substitutes ranked above bad ones", _order)
SHOWN = Measure("Good rewrites shown and bad ones hidden", _shown)


def compare(
    measure: Measure, labels: LabelledScores, active: np.ndarray, new: np.ndarray
) -> dict[str, Any]:
    """Both models' values and the gain, with 95% intervals from resampling whole words."""
    distinct, words = np.unique(labels.words, return_inverse=True)
    row: dict[str, Any] = {"name": measure.name, "count": len(words)}
    if len(distinct) < MIN_WORDS:
        return row | dict.fromkeys(("active", "new", "gain"))
    counts = np.array(
        [np.bincount(words, part) for each in (active, new) for part in measure.count(labels, each)]
    )
    generator = np.random.default_rng(0)
    draws = (generator.integers(len(distinct), size=len(distinct)) for _ in range(RESAMPLES))
    totals = np.array([counts.sum(axis=1), *(counts[:, draw].sum(axis=1) for draw in draws)])
    with np.errstate(invalid="ignore"):
        before, after = (totals[:, ::2] / totals[:, 1::2]).T
    return row | {
        "active": _interval(before),
        "new": _interval(after),
        "gain": _interval(after - before),
    }


def _interval(values: np.ndarray) -> dict[str, float] | None:
    """The first value is the observed one, and the rest are resampled."""
    if np.isnan(values[0]):
        return None
    low, high = np.nanpercentile(values, (2.5, 97.5))
    return {"value": float(values[0]), "low": float(low), "high": float(high)}
