"""Show nothing rather than pad the list."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.checks.words.guards.meaning import MAX_ZIPF_LOSS
from simplifier.models.frequency import zipf
from simplifier.stages import Candidate, Pools
from simplifier.text.tokens import Target

FLOOR = 0.08
FIRST_FLOOR = 0.15
RARER_FLOOR = 0.5


@dataclass(frozen=True)
class ConfidenceFloor:
    """Keeps the candidates that reach a low floor, and asks more of the one that comes first.

    The guards let a rarer word through if it is everyday or far easier. It must be surer still.
    """

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [_worth_showing(target, pool) for target, pool in zip(targets, pools, strict=True)]


def _worth_showing(target: Target, pool: Sequence[Candidate]) -> list[Candidate]:
    for at, candidate in enumerate(pool):
        rarer = len(target.tokens) == 1 and zipf(target.word) - zipf(candidate.text) > MAX_ZIPF_LOSS
        if candidate.score >= (RARER_FLOOR if rarer else FIRST_FLOOR):
            return [each for each in pool[at:] if each.score >= FLOOR]
    return []
