"""Show nothing rather than pad the list."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.stages import Pools
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class ConfidenceFloor:
    """A list is shown only if its best reaches ``first``, and then holds those from ``rest``."""

    first: float = 0.28
    rest: float = 0.17

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [
            [each for each in pool if each.score >= self.rest]
            if pool and pool[0].score >= self.first
            else []
            for pool in pools
        ]
