"""Show nothing rather than pad the list."""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.stages import Candidate, Pools
from simplifier.text.tokens import Target

LISTED_FLOOR = 0.08
LEADING_FLOOR = 0.3
FOLLOWING_FLOOR = 0.12


@dataclass(frozen=True)
class ConfidenceFloor:
    """A doubtful candidate from the lexicon is at least a synonym in some sense, so it may stay.

    Any other may be unrelated. It needs more confidence, above all to come first.
    """

    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        return [_worth_showing(pool) for pool in pools]


def _worth_showing(pool: Sequence[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    for candidate in pool:
        floor = FOLLOWING_FLOOR if kept else LEADING_FLOOR
        if candidate.score >= (LISTED_FLOOR if "listed" in candidate.features else floor):
            kept.append(candidate)
    return kept
