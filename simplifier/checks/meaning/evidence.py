"""What the scorer knows about an edit, and its odds that the meaning changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from simplifier.checks.meaning.entailment import Reading
from simplifier.checks.meaning.leftovers import leftovers
from simplifier.models.manifest import ModelFiles
from simplifier.models.meanings import load_meanings
from simplifier.models.vectors import Vectors
from simplifier.text.inflection import known_lemmas
from simplifier.text.meaning import FACTS
from simplifier.text.meaning.terms import differences
from simplifier.text.meaning.wording import FUNCTION_WORDS, Change, Wording, content, stem

SCORER_FILE = "meaning_scorer.npz"
MOST_WORDS = 40
"""Counts stop here, so that a long passage scores like the longest that were learned from."""


@dataclass(frozen=True)
class Evidence:
    """``states`` are the entailment model's, summed over both directions."""

    measures: np.ndarray
    states: np.ndarray


@dataclass(frozen=True)
class Scorer:
    """A logistic model, whose bias is set so that a score over 0 deserves a warning."""

    weights: np.ndarray
    bias: float

    def __call__(self, evidence: Evidence) -> float:
        return float(
            np.concatenate([evidence.measures, evidence.states]) @ self.weights + self.bias
        )


@cache
def load_scorer() -> Scorer:
    with np.load(ModelFiles().path(SCORER_FILE)) as arrays:
        return Scorer(arrays["weights"], float(arrays["bias"]))


def gather(
    old: Wording, new: Wording, facts: Sequence[Change], readings: Sequence[Reading]
) -> Evidence:
    labels = np.array([reading.labels for reading in readings])
    logs = np.log(labels + 1e-6)
    weaker = (logs[:, 0] - np.logaddexp(logs[:, 1], logs[:, 2])).min()
    left, changed = leftovers(old, new), differences(old, new)
    size = _count(changed_words(old, new))
    kinds = {change.kind for change in facts}
    measures = [
        *logs.ravel(),
        *labels[:, 0],
        weaker,
        *(kind in kinds for kind in FACTS),
        *(bool(facts) * each for each in (1, size, weaker)),
        size,
        _count(len(old.words)),
        _count(len(new.words)),
        _count(len(new.stems)) - _count(len(old.stems)),
        len(old.stems & new.stems) / max(1, len(old.stems | new.stems)),
        *_unanswered(old, new, left.lost, changed),
        *_unanswered(new, old, left.gained, [(*each[2:], *each[:2]) for each in changed]),
        bool(left.lost and not left.gained),
        bool(left.gained and not left.lost),
    ]
    return Evidence(np.array(measures), np.sum([reading.state for reading in readings], axis=0))


def changed_words(old: Wording, new: Wording) -> int:
    return sum(max(each[1] - each[0], each[3] - each[2]) for each in differences(old, new))


def _unanswered(
    one: Wording, other: Wording, own: Sequence[int], changed: Sequence[tuple[int, ...]]
) -> list[float]:
    """How many words only one wording has, and how close the other's fresh words come to them."""
    fresh = [w for w in other.words if w not in FUNCTION_WORDS and stem(w) not in one.stems]
    ours, theirs = _vectors([one.words[at] for at in own][:MOST_WORDS]), _vectors(fresh)
    closeness = (ours @ theirs.T).max(axis=1, initial=0)
    nothing_in_place = any(
        not content(" ".join(other.words[other_first:other_stop]))
        and any(first <= at < stop for at in own)
        for first, stop, other_first, other_stop in changed
    )
    return [
        bool(own),
        _count(len(own)),
        _count(len(fresh)),
        bool(own) and not fresh,
        nothing_in_place,
        closeness.min(initial=1),
        np.log1p((1 - closeness).sum()),
    ]


def _vectors(words: Sequence[str]) -> np.ndarray:
    meanings = _meanings()
    lemmas = ([lemma for each in known_lemmas(word).values() for lemma in each] for word in words)
    return meanings.of(
        [
            next((lemma for lemma in own if lemma in meanings.index), word)
            for word, own in zip(words, lemmas, strict=True)
        ]
    )


@cache
def _meanings() -> Vectors:
    return load_meanings(ModelFiles())


def _count(words: int) -> float:
    return float(np.log1p(min(words, MOST_WORDS)))
