"""Fit the scorer for moves, and measure it in folds by file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from simplifier.checks.sentences.scorer import (
    TREES_FILE,
    TRUSTED,
    WEIGHTS_FILE,
    Described,
    describe,
    opinions,
    table,
)
from simplifier.datasets.formal import Place
from simplifier.models.estimator import export_estimator
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.loading import load_parser
from simplifier.text.tokens import Sentence
from simplifier.training.moves.labels import Labels, read_labels

FOLDS = 5
LEAST_USES = 10
STATE_PENALTY = 0.0005
"""scikit-learn's ``C``, on states of unit variance."""

GOALS = {
    "good": (1, 1.0),
    "right": (1, 1.0),
    "touch": (0, 0.8),
    "useless": (0, 1.0),
    "wrong": (0, 0.6),
    "meaning": (0, 2.5),
}
"""Each verdict's class and weight. A reading that the cuts leave out may still be good."""


@dataclass(frozen=True)
class Example:
    place: Place
    described: Described
    verdict: str


def train_moves(data: Path, model: Path) -> dict[str, float]:
    labels = read_labels(data)
    parsed = load_parser(ModelFiles(model)).parse([place.text(data) for place in labels])
    whole = {place: own[0] for place, own in zip(labels, parsed, strict=True) if len(own) == 1}
    return fit_and_save([*examples(whole, labels)], model)


def examples(
    sentences: Mapping[Place, Sentence], labels: Mapping[Place, Labels]
) -> Iterator[Example]:
    for place, sentence in sentences.items():
        for each in describe(sentence):
            if verdict := labels[place].verdict(sentence, each.proposal):
                yield Example(place, each, verdict)


def fit_and_save(cases: Sequence[Example], model: Path) -> dict[str, float]:
    """The trees learn from opinions on files that the linear model did not see."""
    uses = Counter(name for case in cases for name in case.described.features)
    names = sorted(name for name, count in uses.items() if count >= LEAST_USES)
    odds, scores = np.zeros(len(cases)), np.zeros(len(cases))
    for known, new in folds(cases):
        weights = fit_states([cases[at] for at in known])
        odds[new] = opinions([cases[at].described for at in new], weights)
    rows = table([case.described for case in cases], {n: at for at, n in enumerate(names)}, odds)
    for known, new in folds(cases):
        trees = fit_trees(rows[known], [cases[at] for at in known])
        scores[new] = trees.predict_proba(rows[new])[:, 1]

    (model / WEIGHTS_FILE).parent.mkdir(exist_ok=True)
    np.savez_compressed(model / WEIGHTS_FILE, names=names, weights=fit_states(cases))
    (model / TREES_FILE).write_bytes(export_estimator(fit_trees(rows, cases), rows.shape[1]))
    figures = measure(cases, scores)
    sources = ["formal", "model-labelled cuts and verdicts"]
    record_part(model, "moves", [WEIGHTS_FILE, TREES_FILE], sources, figures)
    return figures


def folds(cases: Sequence[Example]) -> Iterable[tuple[np.ndarray, np.ndarray]]:
    files = [case.place.file for case in cases]
    return list(GroupKFold(FOLDS).split(files, groups=files))


def fit_states(cases: Sequence[Example]) -> np.ndarray:
    rows = []
    for is_list in (False, True):
        own = [case for case in cases if case.described.is_list == is_list]
        states = np.array([case.described.states for case in own], np.float32)
        mean, spread = states.mean(axis=0), states.std(axis=0) + 1e-3
        states -= mean
        states /= spread
        fitted = LogisticRegression(C=STATE_PENALTY, tol=1e-3).fit(states, *_goals(own))
        weights = fitted.coef_[0] / spread
        rows.append([*weights, fitted.intercept_[0] - mean @ weights])
    return np.array(rows, np.float32)


def fit_trees(rows: np.ndarray, cases: Sequence[Example]) -> HistGradientBoostingClassifier:
    trees = HistGradientBoostingClassifier(
        learning_rate=0.04,
        max_iter=300,
        max_leaf_nodes=16,
        max_features=0.2,
        l2_regularization=5,
        max_bins=63,
        early_stopping=False,
        random_state=0,
    )
    return trees.fit(rows, *_goals(cases))


def measure(cases: Sequence[Example], scores: np.ndarray) -> dict[str, float]:
    """``first_good`` is the share of sentences' best trusted proposals that are labelled good."""
    good, _ = _goals(cases)
    best = {cases[at].place: at for at in np.argsort(scores) if scores[at] >= TRUSTED}
    return {
        "sentences": len({case.place for case in cases}),
        "proposals": len(cases),
        "auc": round(float(roc_auc_score(good, scores)), 3),
        "first_good": round(float(good[list(best.values())].mean()), 3),
    }


def _goals(cases: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
    classes, weights = zip(*(GOALS[case.verdict] for case in cases), strict=True)
    return np.array(classes), np.array(weights)
