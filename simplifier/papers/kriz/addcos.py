"""AddCos: how well a substitute fits its target and context (Kriz et al., section 4.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from simplifier.models.vectors import SkipGram
from simplifier.ordering import ScoringRanker
from simplifier.stages import Candidate
from simplifier.text.splitting import straighten
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class AddCos(ScoringRanker):
    vectors: SkipGram
    window: int = 1

    def values(self, target: Target, candidates: Sequence[str]) -> np.ndarray:
        """Equation 1, from -1 to 1. A word with no context vector is not part of the context."""
        around = map(straighten, target.left(self.window) + target.right(self.window))
        context = self.vectors.contexts.of([w for w in around if w in self.vectors.contexts.index])
        words = self.vectors.words.of([target.word, *candidates])
        return words[1:] @ (words[0] + context.sum(axis=0)) / (len(context) + 1)

    def scores(self, target: Target, pool: Sequence[Candidate]) -> np.ndarray:
        """A candidate with no vector comes last."""
        values = self.values(target, [candidate.text for candidate in pool])
        return np.where(values == 0, 0, (values + 1) / 2)
