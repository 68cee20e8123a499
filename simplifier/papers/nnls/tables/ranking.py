"""Paetzold and Specia's Table 2: ranking given substitutes by simplicity, on SemEval-2012."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import compress
from pathlib import Path

from simplifier.datasets.report import Table
from simplifier.datasets.substitution_metrics import ranking_scores
from simplifier.datasets.substitution_sets import Instance, read_benchls, read_semeval
from simplifier.models.ngrams import NgramModel
from simplifier.models.parser.stanza import Parser
from simplifier.papers.nnls.neural import NeuralRanker
from simplifier.papers.nnls.training.neural_ranker import fit_neural_ranker
from simplifier.papers.shared.published import beside
from simplifier.papers.shared.traces import BATCH
from simplifier.stages import Candidate, Ranker
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Target

PUBLISHED = {
    "Devlin": (0.596, 0.614),
    "NNLS/SR": (0.658, 0.677),
    "NNLS/SR, trial set": (0.658, 0.677),
}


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
    forms = list(map(inflected, targets, instances))
    pools = [[Candidate(form) for form in lemmas] for lemmas in forms]
    ranked = (
        pool
        for at in range(0, len(pools), BATCH)
        for pool in ranker.rank(targets[at : at + BATCH], pools[at : at + BATCH])
    )
    return [[lemmas[c.text] for c in pool] for lemmas, pool in zip(forms, ranked, strict=True)]


def inflected(target: Target, instance: Instance) -> dict[str, str]:
    """Map each substitute as it would stand to its lemma: rankers take inflected candidates."""
    lemmas = sorted(instance.ranks)
    forms = {inflect(lemma, target.head.tag): lemma for lemma in lemmas}
    return forms if len(forms) == len(lemmas) else {lemma: lemma for lemma in lemmas}


def trial_ranker(data: Path, parser: Parser, ngrams: NgramModel) -> NeuralRanker:
    """The neural ranker, trained on the task's own 300 instances. It is never shipped."""
    instances = read_semeval(data, "trial")
    targets = parser.targets([instance.request for instance in instances])
    fitted = [
        replace(
            each, ranks={form: each.ranks[lemma] for form, lemma in inflected(target, each).items()}
        )
        for target, each in zip(targets, instances, strict=True)
    ]
    return fit_neural_ranker(ngrams, targets, fitted)
