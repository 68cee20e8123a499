"""Kriz et al.'s Table 2: complex word identification, in five folds by word."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from sklearn.model_selection import GroupKFold, cross_val_predict

from simplifier.checks.words import recipe as default
from simplifier.datasets.report import Table
from simplifier.datasets.substitution_metrics import Scores, f_scores
from simplifier.datasets.substitution_sets import locate, read_records
from simplifier.models.difficulty import load_word_difficulty
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.stanza import load_parser
from simplifier.models.wordnet import load_wordnet
from simplifier.papers.kriz.identifier import WORD_FEATURES, kriz_features
from simplifier.papers.kriz.training.svm import random_forest, svm
from simplifier.papers.shared.identifiers import AllComplex, LongWords, RareWords
from simplifier.papers.shared.published import beside
from simplifier.stages import Identifier
from simplifier.text.tokens import Target

FOLDS = 5
PUBLISHED = {
    "All-Complex": (0.500, 1.000, 0.667),
    "Token Length": (0.757, 0.900, 0.822),
    "n-gram Frequency": (0.632, 0.862, 0.729),
    "SVM-word": (0.880, 0.834, 0.857),
    "SVM-Context": (0.871, 0.831, 0.850),
    "RF-word": (0.805, 0.840, 0.822),
    "RF-Context": (0.824, 0.851, 0.837),
}

Folds = Sequence[tuple[np.ndarray, np.ndarray]]


def evaluate_kriz_cwi(data: Path, model: Path | None) -> list[Table]:
    files = ModelFiles(model)
    requests, labels = read_kriz_cwi(data)
    targets = load_parser(files).targets(requests)
    lemmas = [target.lemma for target in targets]
    folds = list(GroupKFold(FOLDS, shuffle=True, random_state=0).split(labels, groups=lemmas))
    context = kriz_features(load_wordnet(files), targets)
    word = context[:, : len(WORD_FEATURES)]
    extra = np.column_stack([word, load_word_difficulty(files).of([t.word for t in targets])])
    learners = {
        "SVM-word": (svm(), word),
        "SVM-Context": (svm(), context),
        "RF-word": (random_forest(), word),
        "RF-Context": (random_forest(), context),
        "SVM-word + extra": (svm(), extra),
    }
    flags = {
        "All-Complex": _flags(AllComplex(), targets),
        "Token Length": tuned(LongWords, np.arange(3, 13), targets, labels, folds),
        "n-gram Frequency": tuned(RareWords, np.arange(3, 6, 0.05), targets, labels, folds),
        **{name: cross_val_predict(*pair, labels, cv=folds) for name, pair in learners.items()},
        "default": _flags(default.build(files).identifier, targets),
    }
    rows = {name: complex_class_scores(flagged, labels) for name, flagged in flags.items()}
    note = (
        f"{len(labels):,} words, {labels.mean():.0%} of them complex: a different cut from the "
        "paper's. The default identifier is the shipped one, which has not learned from this set."
    )
    return [Table("Kriz Table 2: complex word identification", beside(rows, PUBLISHED), note)]


def read_kriz_cwi(data: Path) -> tuple[list[tuple[str, int, int]], np.ndarray]:
    def parse(fields: list[str]) -> tuple[tuple[str, int, int], bool]:
        word, label, _, sentence, index = fields
        return locate(sentence, word, int(index), {}).request, bool(int(label))

    paths = (
        data / "kriz_cwi" / f"complex_words_{part}.txt" for part in ("training", "development")
    )
    records = [record for path in paths for record in read_records(path, parse, header=True)]
    return [request for request, _ in records], np.array([label for _, label in records])


def tuned(
    baseline: Callable[[float], Identifier],
    thresholds: np.ndarray,
    targets: Sequence[Target],
    labels: np.ndarray,
    folds: Folds,
) -> np.ndarray:
    """Flag each fold's words with the threshold that does best on the other folds."""
    options = [_flags(baseline(threshold), targets) for threshold in thresholds]
    flagged = np.zeros(len(targets), dtype=bool)
    for train, test in folds:
        scores = [complex_class_scores(each[train], labels[train])["F1"] or 0 for each in options]
        flagged[test] = options[np.argmax(scores)][test]
    return flagged


def complex_class_scores(flagged: np.ndarray, labels: np.ndarray) -> Scores:
    return f_scores(int((flagged & labels).sum()), int(flagged.sum()), int(labels.sum()))


def _flags(identifier: Identifier, targets: Sequence[Target]) -> np.ndarray:
    return np.array(identifier.difficulties(targets)) >= 0.5
