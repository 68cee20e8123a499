"""Paetzold and Specia's Tables 1 to 4.

BenchLS contains LexMTurk, which trains the neural ranker. Rows marked "folds" avoid that overlap:
each target is handled by stages that were trained without its lemma.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from simplifier.evaluation.nnls_ranking import ranking_tables
from simplifier.evaluation.plumberr import CATEGORIES, HardWords, categories
from simplifier.evaluation.published import beside
from simplifier.evaluation.report import Figure, Table
from simplifier.evaluation.substitution_metrics import generation_scores, pipeline_scores
from simplifier.evaluation.substitution_sets import read_benchls, read_lexmturk, read_nnseval
from simplifier.evaluation.traces import Trace, trace, trace_in_folds
from simplifier.evaluation.word_lists import read_cefr, read_complexity_lexicon
from simplifier.generate.synonyms import Synonyms
from simplifier.identify.baselines import AllComplex
from simplifier.rank.baselines import ByFrequency
from simplifier.recipes import default, kriz, nnls
from simplifier.resources.manifest import ModelFiles
from simplifier.resources.ngrams import load_ngrams
from simplifier.resources.wordnet import load_wordnet
from simplifier.stages import Identifier, Stages
from simplifier.text.parser import load_parser
from simplifier.text.tokens import Target
from simplifier.training.boundary_ranker import fit_selector
from simplifier.training.neural_ranker import fit_neural_ranker
from simplifier.training.ranker import held_out_stages

FOLDS = 3
GENERATION = {
    "BenchLS": {
        "Devlin": (0.133, 0.153, 0.143),
        "NNLS/SG": (0.270, 0.209, 0.236),
        "NNLS/SG+SS": (0.337, 0.206, 0.256),
    },
    "NNSeval": {
        "Devlin": (0.092, 0.093, 0.092),
        "NNLS/SG": (0.186, 0.136, 0.157),
        "NNLS/SG+SS": (0.231, 0.135, 0.171),
    },
}
ERRORS = {
    "SE + Devlin": (0, 689, 86, 34, 60, 17, 43),
    "SE + NNLS": (0, 689, 40, 30, 34, 45, 91),
    "SVM + NNLS": (84, 232, 110, 17, 14, 26, 73),
}
PIPELINE = {
    "BenchLS": {"Devlin": (0.309, 0.307), "NNLS": (0.642, 0.434), "NNLS-C": (0.543, 0.538)},
    "NNSeval": {"Devlin": (0.335, 0.117), "NNLS": (0.544, 0.335), "NNLS-C": (0.397, 0.393)},
}


@dataclass(frozen=True)
class Results:
    """One benchmark, and each system's traces on it."""

    name: str
    targets: Sequence[Target]
    gold: Sequence[frozenset[str]]
    traces: Mapping[str, Sequence[Trace]]

    def step(self, system: str, step: str) -> list[list[str]]:
        return [getattr(each, step) for each in self.traces[system]]


def evaluate_nnls(data: Path, model: Path | None) -> list[Table]:
    files, hard_words = ModelFiles(model), HardWords(read_complexity_lexicon(data), read_cefr(data))
    parser, shipped = load_parser(files), default.build(files)
    sets = {"BenchLS": read_benchls(data), "NNSeval": read_nnseval(data)}
    targets = parser.targets([each.request for instances in sets.values() for each in instances])
    split = len(sets["BenchLS"])
    systems = {
        "Devlin": Stages(AllComplex(), Synonyms(load_wordnet(files)), None, ByFrequency()),
        "NNLS": nnls.build(files),
        "kriz": kriz.build(files),
    }
    traces = {name: trace(stages, targets) for name, stages in systems.items()}
    traces["folds"] = trace_in_folds(
        partial(_without, data, files, targets[:split]), targets, FOLDS
    )
    traces["default"] = trace_in_folds(partial(held_out_stages, data, files), targets, FOLDS)
    results = [
        Results(
            name,
            targets[part],
            [i.gold for i in sets[name]],
            {k: v[part] for k, v in traces.items()},
        )
        for name, part in zip(sets, (slice(split), slice(split, None)), strict=True)
    ]
    rankers = {
        "Devlin": ByFrequency(),
        "NNLS/SR": systems["NNLS"].ranker,
        "default": shipped.ranker,
    }
    return [
        *map(_generation_table, results),
        *ranking_tables(data, parser, rankers),
        _error_table(results[0], systems["kriz"].identifier, shipped.identifier, hard_words),
        *map(_pipeline_table, results),
    ]


def _without(data: Path, files: ModelFiles, benchls: Sequence[Target], lemmas: set[str]) -> Stages:
    """``nnls``, with its selector and ranker trained again without some target words."""
    stages, instances = nnls.build(files), read_lexmturk(data)
    lexmturk = load_parser(files).targets([instance.request for instance in instances])
    kept = [at for at, target in enumerate(lexmturk) if target.lemma not in lemmas]
    others = [target for target in benchls if target.lemma not in lemmas]
    return replace(
        stages,
        selector=fit_selector(nnls.fit_features(files), others, stages.generator.generate(others)),
        ranker=fit_neural_ranker(
            load_ngrams(files), [lexmturk[at] for at in kept], [instances[at] for at in kept]
        ),
    )


def _generation_table(results: Results) -> Table:
    steps = {
        "Devlin": ("Devlin", "generated"),
        "NNLS/SG": ("NNLS", "generated"),
        "NNLS/SG+SS": ("NNLS", "ranked"),
        "NNLS/SG+SS, folds": ("folds", "ranked"),
        "default/SG": ("default", "generated"),
        "default, as shown, folds": ("default", "shown"),
    }
    rows = {row: generation_scores(results.step(*at), results.gold) for row, at in steps.items()}
    return Table(
        f"NNLS Table 1: generation, {results.name}", beside(rows, GENERATION[results.name])
    )


def _error_table(results: Results, svm: Identifier, own: Identifier, hard: HardWords) -> Table:
    systems = {
        "SE + Devlin": (AllComplex(), "Devlin"),
        "SE + NNLS": (AllComplex(), "NNLS"),
        "SVM + NNLS": (svm, "NNLS"),
        "SE + NNLS, folds": (AllComplex(), "folds"),
        "SE + default, folds": (AllComplex(), "default"),
        "default, folds": (own, "default"),
    }
    rows: dict[str, dict[str, Figure]] = {}
    for name, (identifier, system) in systems.items():
        counts: Counter[str] = Counter()
        cases = (
            results.targets,
            identifier.difficulties(results.targets),
            results.step(system, "ranked"),
        )
        for target, difficulty, ranked, gold in zip(*cases, results.gold, strict=True):
            counts.update(categories(target.word, difficulty >= 0.5, ranked, gold, hard))
        rows[name] = {category: counts[category] for category in CATEGORIES}
        if name in ERRORS:
            rows[f"{name.replace('SVM', 'PV')} (paper)"] = dict(
                zip(CATEGORIES, ERRORS[name], strict=True)
            )
    note = (
        f"{sum(target.word in hard for target in results.targets)} targets are on our list of "
        "complex words, and 240 on the paper's. SE flags every word; our SVM stands in for PV."
    )
    return Table("NNLS Table 3: errors, BenchLS", rows, note)


def _pipeline_table(results: Results) -> Table:
    steps = {
        "Devlin": ("Devlin", "shown"),
        "NNLS": ("NNLS", "shown"),
        "NNLS-C": ("NNLS", "ranked"),
        "NNLS, folds": ("folds", "shown"),
        "NNLS-C, folds": ("folds", "ranked"),
        "kriz": ("kriz", "shown"),
        "default, folds": ("default", "shown"),
    }
    rows = {row: pipeline_scores(results.step(*at), results.gold) for row, at in steps.items()}
    note = "NNLS-C has no confidence check. Folds are split by target word."
    return Table(
        f"NNLS Table 4: whole pipeline, {results.name}", beside(rows, PIPELINE[results.name]), note
    )
