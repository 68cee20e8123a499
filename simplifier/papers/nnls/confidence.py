"""The confidence check (Paetzold and Specia, section 4.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

from simplifier.models.ngrams import NgramModel
from simplifier.stages import Candidate, Pools
from simplifier.text.tokens import Target

TRIGRAM = (2, 0)


@dataclass(frozen=True)
class ConfidenceCheck:
    """Leave the target alone unless its best candidate is likelier after the same two words.

    If it is, the other candidates that are likelier than the target stay as well.
    """

    ngrams: NgramModel

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [self._checked(*pair) for pair in zip(targets, pools, strict=True)]

    def _checked(self, target: Target, pool: Sequence[Candidate]) -> list[Candidate]:
        words = [target.word, *(candidate.text for candidate in pool)]
        own, *others = self.ngrams.scores(target, words, [TRIGRAM])[:, 0]
        likelier = [score > own for score in others]
        return list(compress(pool, likelier)) if pool and likelier[0] else []
