"""The rankers that ignore the context (Kriz et al., section 5.2)."""

from collections.abc import Sequence

import numpy as np

from simplifier.models.frequency import zipf
from simplifier.ordering import ScoringRanker
from simplifier.stages import Candidate
from simplifier.text.tokens import Target

HIGHEST_ZIPF = 8
PHRASE_PENALTY = 2
"""wordfreq takes a phrase to be nearly as frequent as its rarest word; n-gram counts do not."""


class ByFrequency(ScoringRanker):
    def scores(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        zipfs = [zipf(c.text) - PHRASE_PENALTY * c.text.count(" ") for c in pool]
        return np.maximum(zipfs, 0) / HIGHEST_ZIPF


class BySimplificationScore(ScoringRanker):
    def scores(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        return np.array([c.rule.simplification_score or 0.0 for c in pool])
