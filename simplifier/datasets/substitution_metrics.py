"""The measures of both papers. A pool here is a list of words, best first."""

from collections.abc import Collection, Mapping, Sequence
from statistics import StatisticsError, correlation

Words = Sequence[Sequence[str]]
Gold = Sequence[Collection[str]]
Scores = dict[str, float | None]


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def f_scores(hits: int, proposed: int, expected: int) -> Scores:
    return {
        "P": ratio(hits, proposed),
        "R": ratio(hits, expected),
        "F1": ratio(2 * hits, proposed + expected),
    }


def generation_scores(pools: Words, gold: Gold) -> Scores:
    """Paetzold and Specia, section 5: candidates are counted over all the instances."""
    hits = sum(word in good for pool, good in zip(pools, gold, strict=True) for word in pool)
    return f_scores(hits, sum(map(len, pools)), sum(map(len, gold)))


def ranking_scores(pools: Words, gold: Sequence[Mapping[str, int]]) -> Scores:
    """Section 6: how often the first is a simplest, and the correlation of all the ranks."""
    pairs = list(zip(pools, gold, strict=True))
    firsts = sum(ranks[pool[0]] == min(ranks.values()) for pool, ranks in pairs)
    ours = [place for pool in pools for place in range(1, len(pool) + 1)]
    try:
        pearson = correlation(ours, [ranks[word] for pool, ranks in pairs for word in pool])
    except StatisticsError:
        pearson = None
    return {"TRank": ratio(firsts, len(pairs)), "Pearson": pearson}


def pipeline_scores(pools: Words, gold: Gold) -> Scores:
    """Section 7: precision counts a word left alone as right, and accuracy does not."""
    hits, unchanged = _within(1, pools, gold), sum(not pool for pool in pools)
    return {"Precision": ratio(hits + unchanged, len(pools)), "Accuracy": ratio(hits, len(pools))}


def top_scores(pools: Words, gold: Gold, covered_only: bool) -> Scores:
    """Kriz et al., section 5.2: over the words that have a candidate, or over all."""
    covered = sum(map(bool, pools))
    whole = covered if covered_only else len(pools)
    limits = {"Top 1": 1, "Top 5": 5, "Oracle": None}
    scores = {name: ratio(_within(limit, pools, gold), whole) for name, limit in limits.items()}
    return {"Coverage": ratio(covered, len(pools)), **scores} if covered_only else scores


def _within(limit: int | None, pools: Words, gold: Gold) -> int:
    pairs = zip(pools, gold, strict=True)
    return sum(any(word in good for word in pool[:limit]) for pool, good in pairs)
