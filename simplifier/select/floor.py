"""Show nothing rather than pad the list."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.stages import Pools
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class ConfidenceFloor:
    least: float = 0.1

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [[each for each in pool if each.score >= self.least] for pool in pools]
