"""Paetzold and Specia's Table 2: ranking given substitutes by simplicity, on SemEval-2012."""

from collections.abc import Mapping, Sequence
from itertools import compress
from pathlib import Path

from simplifier.evaluation.published import beside
from simplifier.evaluation.report import Table
from simplifier.evaluation.substitution_metrics import ranking_scores
from simplifier.evaluation.substitution_sets import Instance, read_benchls, read_semeval
from simplifier.evaluation.traces import BATCH
from simplifier.stages import Candidate, Ranker
from simplifier.text.parser import Parser
from simplifier.text.tokens import Target

PUBLISHED = {"Devlin": (0.596, 0.614), "NNLS/SR": (0.658, 0.677)}


def ranking_tables(data: Path, parser: Parser, rankers: Mapping[str, Ranker]) -> list[Table]:
    instances = read_semeval(data, "test")
    targets = parser.targets([instance.request for instance in instances])
    known = {instance.fingerprint for instance in read_benchls(data)}
    new = [instance.fingerprint not in known for instance in instances]
    gold = [instance.ranks for instance in instances]
    orders = {name: order(ranker, targets, instances) for name, ranker in rankers.items()}
    whole = {
        name: ranking_scores(pools, gold) for name, pools in orders.items() if name in PUBLISHED
    }
    unseen = {
        name: ranking_scores(list(compress(pools, new)), list(compress(gold, new)))
        for name, pools in orders.items()
    }
    return [
        Table("NNLS Table 2: ranking, SemEval-2012", beside(whole, PUBLISHED)),
        Table(
            "NNLS Table 2: ranking, SemEval-2012 without BenchLS's sentences",
            beside(unseen, PUBLISHED),
            f"{sum(new):,} of the {len(new):,} instances. The paper's figures are for all of them.",
        ),
    ]


def order(
    ranker: Ranker, targets: Sequence[Target], instances: Sequence[Instance]
) -> list[list[str]]:
    """Rank each instance's substitutes, given in alphabetical order so that ties tell nothing."""
    pools = [[Candidate(word) for word in sorted(instance.ranks)] for instance in instances]
    return [
        [candidate.text for candidate in pool]
        for at in range(0, len(pools), BATCH)
        for pool in ranker.rank(targets[at : at + BATCH], pools[at : at + BATCH])
    ]
