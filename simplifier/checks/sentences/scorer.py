"""How likely is an editor to accept a proposal as it stands?

A linear model reads the states at the cuts. Boosted trees read its opinion beside the named
features. Both are fitted by ``simplifier train moves``.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from simplifier.checks.sentences.features import Describer, Features
from simplifier.checks.sentences.moves import propose
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal
from simplifier.models.estimator import Estimator
from simplifier.models.manifest import ModelFiles
from simplifier.text.tokens import Sentence

WEIGHTS_FILE = "moves/states.npz"
TREES_FILE = "moves/trees.onnx"

TRUSTED = 0.66
"""The score from which a proposal is shown."""

Correction = Callable[[Sequence[str], Sequence[Mapping[str, float]], np.ndarray], np.ndarray]
"""Gives new scores for proposals, from their rewrites, their features and their frozen scores."""


@dataclass(frozen=True)
class Rated:
    proposal: Proposal
    score: float
    features: Features


@dataclass(frozen=True)
class Described:
    """A proposal as the models see it. ``states`` has its slots' states, end to end."""

    proposal: Proposal
    features: Features
    states: np.ndarray

    @property
    def is_list(self) -> bool:
        return self.proposal.shape == "list"


@dataclass(frozen=True)
class Scorer:
    """``weights`` has a row for splits and one for lists, each ending with its bias."""

    names: Mapping[str, int]
    weights: np.ndarray
    trees: Estimator
    correction: Correction | None = None

    def rate(self, sentences: Sequence[Sentence]) -> list[list[Rated]]:
        """Every reading of each sentence, trusted or not, best first."""
        groups = [describe(sentence) for sentence in sentences]
        every = [each for group in groups for each in group]
        scores = self.trees.predict(table(every, self.names, opinions(every, self.weights)))
        if self.correction and every:
            pairs = zip(sentences, groups, strict=True)
            texts = [each.proposal.rewrite(sentence) for sentence, group in pairs for each in group]
            scores = self.correction(texts, [each.features for each in every], scores)
        rated = (
            Rated(e.proposal, float(s), e.features) for e, s in zip(every, scores, strict=True)
        )
        return [sorted(islice(rated, len(group)), key=lambda r: -r.score) for group in groups]


def load_scorer(files: ModelFiles) -> Scorer:
    with np.load(files.path(WEIGHTS_FILE)) as arrays:
        names = {name: column for column, name in enumerate(arrays["names"].tolist())}
        return Scorer(names, arrays["weights"], Estimator(files.path(TREES_FILE)))


def describe(sentence: Sentence) -> list[Described]:
    """There are no proposals for a sentence from a parser that finds no dependencies."""
    if sentence.states is None:
        return []
    describer = Describer(Outline(sentence))
    return [
        Described(each, describer.features(each), sentence.states[describer.slots(each)].ravel())
        for each in propose(describer.outline)
    ]


def opinions(described: Sequence[Described], weights: np.ndarray) -> np.ndarray:
    """The linear model's log-odds."""
    rows = (weights[int(each.is_list)] for each in described)
    return np.array([e.states @ row[:-1] + row[-1] for e, row in zip(described, rows, strict=True)])


def table(described: Sequence[Described], names: Mapping[str, int], odds: np.ndarray) -> np.ndarray:
    """A row for each proposal: its named features, then the linear model's opinion."""
    rows = np.zeros((len(described), len(names) + 1), np.float32)
    for row, each in zip(rows, described, strict=True):
        for name, value in each.features.items():
            if name in names:
                row[names[name]] = value
    rows[:, -1] = odds
    return rows
