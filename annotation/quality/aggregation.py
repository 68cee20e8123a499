"""Three ways from a question's votes to its label. None means that the votes do not decide."""

from collections.abc import Mapping, Sequence

import numpy as np

Votes = Mapping[int, bool]
"""By participant."""

MAX_ROUNDS = 100
TOLERANCE = 1e-5
PRIOR_RIGHT, PRIOR_WRONG = 2.0, 1.0
"""Answers credited to everyone beforehand, so that a few lucky ones make nobody infallible."""


def by_majority(votes: Votes) -> bool | None:
    lead = 2 * sum(votes.values()) - len(votes)
    return lead > 0 if lead else None


def by_threshold(votes: Votes, threshold: int, wanted: int) -> bool | None:
    """Kriz et al., section 3.1. With fewer votes than ``wanted``, a majority is enough too."""
    if not votes:
        return None
    return sum(votes.values()) >= threshold or (len(votes) < wanted and bool(by_majority(votes)))


def by_dawid_skene(questions: Sequence[Votes]) -> list[bool | None]:
    """Learn each annotator's error rates and the labels together (Dawid and Skene 1979)."""
    cast = [(at, *vote) for at, votes in enumerate(questions) for vote in votes.items()]
    if not cast:
        return [None] * len(questions)
    question, voter, vote = np.array(cast, dtype=np.int64).T
    voter = np.unique(voter, return_inverse=True)[1]
    counts = np.bincount(question, minlength=len(questions))
    belief = np.bincount(question, vote, len(questions)) / np.maximum(counts, 1)

    def log_likelihood(weight: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Of each vote, given one truth, which has the probability ``weight``."""
        hits = np.bincount(voter, weight * right) + PRIOR_RIGHT
        skill = (hits / (np.bincount(voter, weight) + PRIOR_RIGHT + PRIOR_WRONG))[voter]
        return np.log(np.where(right, skill, 1 - skill))

    for _ in range(MAX_ROUNDS):
        share = (belief[counts > 0].sum() + 1) / (np.count_nonzero(counts) + 2)
        weight = belief[question]
        evidence = log_likelihood(weight, vote == 1) - log_likelihood(1 - weight, vote == 0)
        odds = np.log(share / (1 - share)) + np.bincount(question, evidence, len(questions))
        previous, belief = belief, (1 + np.tanh(odds / 2)) / 2
        if np.abs(belief - previous).max() < TOLERANCE:
            break
    return [
        bool(p > 0.5) if count and abs(p - 0.5) > TOLERANCE else None
        for p, count in zip(belief, counts, strict=True)
    ]
