"""Train the boundary ranker, with no gold answers (Paetzold and Specia, section 3)."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import SGDClassifier

from simplifier.datasets.substitution_sets import read_benchls
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.stanza import load_parser
from simplifier.papers.nnls import recipe as nnls
from simplifier.papers.nnls.boundary import BOUNDARY_FILE, BoundarySelector, FitFeatures
from simplifier.stages import Pools
from simplifier.text.tokens import Target


def train_boundary_ranker(data: Path, model: Path) -> dict[str, int]:
    files = ModelFiles(model)
    targets = load_parser(files).targets([instance.request for instance in read_benchls(data)])
    pools = nnls.generator(files).generate(targets)
    np.save(model / BOUNDARY_FILE, fit_selector(nnls.fit_features(files), targets, pools).weights)
    scores = {"targets": len(targets), "candidates": sum(map(len, pools))}
    record_part(model, "boundary-ranker", [BOUNDARY_FILE], ["benchls"], scores)
    return scores


def fit_selector(
    features: FitFeatures, targets: Sequence[Target], pools: Pools
) -> BoundarySelector:
    """Learn each target as 1 and each of its candidates as 0.

    Every feature measures fit, so none may count against a candidate. Targets are hard words, and
    the classifier would otherwise learn from them to keep the rarer candidates.
    """
    rows, labels = [], []
    for target, pool in zip(targets, pools, strict=True):
        rows.append(features.of(target, [target.word, *(candidate.text for candidate in pool)]))
        labels += [1] + [0] * len(pool)
    inputs = np.vstack(rows)
    scale = inputs.std(axis=0) + 1e-6
    classifier = SGDClassifier(
        "modified_huber", penalty="elasticnet", alpha=0.001, tol=None, max_iter=50, random_state=0
    )
    classifier.fit((inputs - inputs.mean(axis=0)) / scale, labels)
    return BoundarySelector(features, np.maximum(classifier.coef_[0], 0) / scale)
