"""Keep the first few of a ranked pool (Kriz et al., section 5.3)."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.stages import Pools
from simplifier.text.tokens import Target


@dataclass(frozen=True)
class Top:
    count: int = 5

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [pool[: self.count] for pool in pools]
