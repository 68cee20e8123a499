"""How far annotators agree on yes-or-no questions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

Split = tuple[int, int]
"""A question's numbers of yes and of no votes."""


@dataclass(frozen=True)
class Agreement:
    """Over the questions with two or more votes. A figure that is undefined is None.

    ``prevalence`` is the share of yes votes, and ``observed`` that of pairs of votes that agree.
    Kappa needs equal numbers of votes, so it covers the questions with the commonest number.
    """

    questions: int
    prevalence: float | None
    observed: float | None
    alpha: float | None
    kappa: float | None
    kappa_questions: int


def agreement(splits: Iterable[Split]) -> Agreement:
    shared = [split for split in splits if sum(split) > 1]
    if not shared:
        return Agreement(0, None, None, None, None, 0)
    sizes = Counter(map(sum, shared))
    usual = max(sizes, key=lambda size: (sizes[size], size))
    equal = [split for split in shared if sum(split) == usual]
    return Agreement(
        questions=len(shared),
        prevalence=_prevalence(shared),
        observed=_observed(shared),
        alpha=_krippendorff_alpha(shared),
        kappa=_fleiss_kappa(equal),
        kappa_questions=len(equal),
    )


def _prevalence(splits: list[Split]) -> float:
    return sum(yes for yes, _ in splits) / sum(map(sum, splits))


def _observed(splits: list[Split]) -> float:
    differing = sum(2 * yes * no / ((yes + no) * (yes + no - 1)) for yes, no in splits)
    return 1 - differing / len(splits)


def _krippendorff_alpha(splits: list[Split]) -> float | None:
    """For nominal data (Krippendorff 2011)."""
    yeses, noes = map(sum, zip(*splits, strict=True))
    if not yeses or not noes:
        return None
    coincidences = sum(yes * no / (yes + no - 1) for yes, no in splits)
    return 1 - (yeses + noes - 1) * coincidences / (yeses * noes)


def _fleiss_kappa(splits: list[Split]) -> float | None:
    """Fleiss 1971."""
    share = _prevalence(splits)
    chance = share**2 + (1 - share) ** 2
    return (_observed(splits) - chance) / (1 - chance) if 0 < share < 1 else None
