"""Identifiers that need no model (Kriz et al., section 5.1)."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.models.frequency import zipf
from simplifier.text.tokens import Target


class AllComplex:
    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        return [1.0] * len(targets)


@dataclass(frozen=True)
class LongWords:
    least_letters: float = 7

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        return [float(len(target.word) >= self.least_letters) for target in targets]


@dataclass(frozen=True)
class RareWords:
    below_zipf: float

    def difficulties(self, targets: Sequence[Target]) -> list[float]:
        return [float(zipf(target.word) < self.below_zipf) for target in targets]
