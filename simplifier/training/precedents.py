"""Keep every judged use, with a short vector for its context."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from simplifier.models.encoder.runtime import load_encoder
from simplifier.models.manifest import ModelFiles, record_part
from simplifier.models.parser.loading import load_parser
from simplifier.models.precedents import PRECEDENTS_FILE, Precedent, project, save_precedents
from simplifier.models.vectors import quantize
from simplifier.training.examples import judged_examples

DIMENSIONS = 192
WHITENING = 0.25
"""Each direction is divided by this power of its variance."""
COARSENESS = 8
"""Five bits a dimension halve the file."""


def train_precedents(data: Path, model: Path) -> dict[str, float]:
    examples = list(judged_examples(data))
    targets = load_parser(ModelFiles(model)).targets([example.request for example in examples])
    found = {at: prediction.state for at, prediction in load_encoder().predict(targets)}
    states = np.array([found.pop(at) for at in range(len(targets))])
    uses = [Precedent.of(t, [*each.grades]) for t, each in zip(targets, examples, strict=True)]
    projection = fit_projection(states, [use.lemma for use in uses]).astype(np.float16)
    contexts = np.rint(quantize(project(states, projection)) / COARSENESS).astype(np.int8)
    save_precedents(model / PRECEDENTS_FILE, uses, contexts, projection)
    scores = {"uses": len(uses), "lemmas": len({use.lemma for use in uses})}
    sources = ["corpus", "model-labelled judgments"]
    record_part(model, "precedents", [PRECEDENTS_FILE], sources, scores)
    return {**scores}


def fit_projection(states: np.ndarray, lemmas: Sequence[str]) -> np.ndarray:
    """The directions in which uses of one lemma differ most. What tells lemmas apart is no use."""
    mean, spread = states.mean(axis=0), states.std(axis=0)
    rows = defaultdict(list)
    for row, lemma in enumerate(lemmas):
        rows[lemma].append(row)
    within = np.vstack([states[own] - states[own].mean(axis=0) for own in rows.values()]) / spread
    variances, directions = np.linalg.eigh(within.T @ within / len(within))
    scaled = directions[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** WHITENING / spread[:, None]
    return np.vstack([scaled, -mean @ scaled])
