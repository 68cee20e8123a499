"""Fit the logistic model over AddCos and whichever pair features the model's rules have."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.vectors import load_skipgram
from simplifier.papers.kriz import recipe as kriz
from simplifier.papers.kriz.addcos import AddCos
from simplifier.papers.kriz.pair_model import PAIR_MODEL_FILE, PairModel, pair_features
from simplifier.papers.shared.parallel_corpus import load_extractor, read_replacements
from simplifier.stages import Pools
from simplifier.text.tokens import Target


def train_pair_model(data: Path, model: Path) -> dict[str, int]:
    files = ModelFiles(model)
    pairs = read_replacements(data, load_extractor(data, files), held_out=False)
    targets, gold = [pair.target for pair in pairs], [pair.gold for pair in pairs]
    pools = kriz.generator(files).generate(targets)
    fitted = fit_pair_model(AddCos(load_skipgram(files)), targets, pools, gold)
    values = {"weights": fitted.weights, "means": fitted.means, "bias": fitted.bias}
    (model / PAIR_MODEL_FILE).write_text(json.dumps(values, indent=2) + "\n", encoding="utf-8")
    corpus = "newsela" if (data / "newsela").exists() else "onestop"
    record_part(model, "pair-model", [PAIR_MODEL_FILE], [corpus], {"replacements": len(pairs)})
    return {"replacements": len(pairs)}


def fit_pair_model(
    addcos: AddCos, targets: Sequence[Target], pools: Pools, gold: Sequence[Collection[str]]
) -> PairModel:
    """Learn from the pools that hold the writer's choice: it is 1, and the others are 0."""
    rows, labels = [], []
    for target, pool, good in zip(targets, pools, gold, strict=True):
        if any(chosen := [candidate.text in good for candidate in pool]):
            rows += pair_features(addcos, target, pool)
            labels += chosen
    names = sorted({name for row in rows for name in row})
    table = np.array([[row.get(name, np.nan) for name in names] for row in rows])
    means, scales = np.nanmean(table, axis=0), np.nanstd(table, axis=0) + 1e-9
    fitted = LogisticRegression().fit(np.nan_to_num((table - means) / scales), labels)
    return PairModel(
        addcos,
        weights=dict(zip(names, (fitted.coef_[0] / scales).tolist(), strict=True)),
        means=dict(zip(names, means.tolist(), strict=True)),
        bias=float(fitted.intercept_[0]),
    )
