"""Paetzold and Specia's Tables 1, 3 and 4, from the traces of each system."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from simplifier.datasets.report import Figure, Table
from simplifier.datasets.substitution_metrics import generation_scores, pipeline_scores
from simplifier.papers.nnls.tables.plumberr import CATEGORIES, HardWords, categories
from simplifier.papers.shared.identifiers import AllComplex
from simplifier.papers.shared.published import beside
from simplifier.papers.shared.traces import Trace
from simplifier.stages import Identifier
from simplifier.text.tokens import Target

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

    def pools(self, rows: Mapping[str, tuple[str, str]]) -> dict[str, list[list[str]]]:
        """For each row, which names a system and a step, its pools if that system was run."""
        return {
            row: [getattr(each, step) for each in self.traces[system]]
            for row, (system, step) in rows.items()
            if system in self.traces
        }


def generation_table(results: Results) -> Table:
    steps = {
        "Devlin": ("Devlin", "generated"),
        "NNLS/SG": ("NNLS", "generated"),
        "NNLS/SG+SS": ("NNLS", "ranked"),
        "NNLS/SG+SS, folds": ("folds", "ranked"),
        "default/SG": ("default", "generated"),
        "default, as shown, folds": ("default", "shown"),
    }
    rows = {
        row: generation_scores(pools, results.gold) for row, pools in results.pools(steps).items()
    }
    return Table(
        f"NNLS Table 1: generation, {results.name}", beside(rows, GENERATION[results.name])
    )


def error_table(results: Results, svm: Identifier, own: Identifier, hard: HardWords) -> Table:
    systems = {
        "SE + Devlin": (AllComplex(), "Devlin"),
        "SE + NNLS": (AllComplex(), "NNLS"),
        "SVM + NNLS": (svm, "NNLS"),
        "SE + NNLS, folds": (AllComplex(), "folds"),
        "SE + default, folds": (AllComplex(), "default"),
        "default, folds": (own, "default"),
    }
    rows: dict[str, dict[str, Figure]] = {}
    steps = {name: (system, "ranked") for name, (_, system) in systems.items()}
    for name, pools in results.pools(steps).items():
        counts: Counter[str] = Counter()
        flags = [value >= 0.5 for value in systems[name][0].difficulties(results.targets)]
        for target, flagged, ranked, gold in zip(
            results.targets, flags, pools, results.gold, strict=True
        ):
            counts.update(categories(target.word, flagged, ranked, gold, hard))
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


def pipeline_table(results: Results) -> Table:
    steps = {
        "Devlin": ("Devlin", "shown"),
        "NNLS": ("NNLS", "shown"),
        "NNLS-C": ("NNLS", "ranked"),
        "NNLS, folds": ("folds", "shown"),
        "NNLS-C, folds": ("folds", "ranked"),
        "kriz": ("kriz", "shown"),
        "default, folds": ("default", "shown"),
    }
    rows = {
        row: pipeline_scores(pools, results.gold) for row, pools in results.pools(steps).items()
    }
    note = "NNLS-C has no confidence check. Folds are split by target word."
    return Table(
        f"NNLS Table 4: whole pipeline, {results.name}", beside(rows, PIPELINE[results.name]), note
    )
