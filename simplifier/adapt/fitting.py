"""Fit a correction to one stage's frozen scores."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from simplifier.adapt.corrections import FROZEN, Case, Correction, Describer, log_odds, shifted

FOLDS = 5
PENALTIES = (300.0, 30.0, 3.0)
MIN_WORDS_A_CLASS = 20
STANDARD_ERRORS = 2
"""How clearly a trend must help on unseen words to be kept."""
MAX_RESIDUAL = 1.5
"""In log-odds: bounds how far a labelled word moves its neighbours."""


@dataclass(frozen=True)
class Policy:
    """How labels bear on one kind of stage.

    Unanimous labels take a word towards ``no`` or ``yes``, unless it is already beyond. Its frozen
    score weighs as much as ``prior`` labels. ``sharpness`` turns log-odds of a score into log-odds
    of a label. ``loss`` of scores and answers decides whether a trend helps. If ``only_errors``,
    a word whose labels the scores already get right stays as it is, and moves no other.
    """

    no: float
    yes: float
    prior: float
    sharpness: float
    loss: Callable[[np.ndarray, np.ndarray], np.ndarray]
    only_errors: bool = False


def _errors(scores: np.ndarray, yes: np.ndarray) -> np.ndarray:
    return 1.0 * ((scores >= 0.5) != yes)


def _squared_errors(scores: np.ndarray, yes: np.ndarray) -> np.ndarray:
    return (scores - yes) ** 2


IDENTIFYING = Policy(0.25, 0.75, 0.25, 2.0, _errors, only_errors=True)
RANKING = Policy(0.0, 0.78, 0.25, 1.0, _squared_errors)
"""One label is enough to have a substitute shown, and none to have it applied in bulk."""
REWRITING = Policy(0.1, 0.85, 0.25, 1.0, _squared_errors)


@dataclass(frozen=True)
class LabelledScores:
    """For each label: its case, the lemma by which it is held out, frozen score and answer.

    ``strengths`` say how much of a whole label each is worth.
    """

    cases: Sequence[Case]
    words: np.ndarray
    scores: np.ndarray
    answers: np.ndarray
    strengths: np.ndarray

    def only(self, chosen: np.ndarray) -> "LabelledScores":
        cases = [self.cases[at] for at in np.flatnonzero(chosen).tolist()]
        columns = self.words, self.scores, self.answers, self.strengths
        return LabelledScores(cases, *(column[chosen] for column in columns))

    def held_out(self, salt: str) -> Iterator[np.ndarray]:
        """Yield each fold as a mask. A word's labels are all in one fold."""
        folds = np.array([crc32(f"{salt}{word}".encode()) % FOLDS for word in self.words])
        yield from (folds == fold for fold in np.unique(folds) if (folds != fold).any())

    def weights(self) -> np.ndarray:
        """Each label's share of its case, so that one common word cannot set a trend."""
        _, which, counts = np.unique(
            [case[-1] for case in self.cases], return_inverse=True, return_counts=True
        )
        return self.strengths / counts[which]


def fit_correction(labels: LabelledScores, describer: Describer, policy: Policy) -> Correction:
    features = describer.features([case[0] for case in labels.cases])
    features[FROZEN] = log_odds(labels.scores)
    labelled, which = np.unique([case[-1] for case in labels.cases], return_inverse=True)
    vectors = describer.vectors(labelled.tolist())[which]
    rows = np.column_stack([*features.values(), vectors])
    weights, dual_weights = np.zeros(rows.shape[1]), np.zeros(len(rows))
    if penalty := _choose_penalty(rows, labels, policy):
        weights, dual_weights = _fit_trend(rows, labels, policy, penalty)
    scores = shifted(labels.scores, rows @ weights)
    known = _own_goals(replace(labels, scores=scores), policy)
    goals, pulls = np.array([known[case[-1]] for case in labels.cases]).T
    residuals = (log_odds(goals) - log_odds(scores)).clip(-MAX_RESIDUAL, MAX_RESIDUAL)
    return Correction(
        describer,
        dict(zip(features, weights[: len(features)].tolist(), strict=True)),
        labelled.tolist(),
        np.bincount(which, dual_weights),
        np.bincount(which, residuals * labels.weights() * (pulls > 0)),
        known,
    )


def _choose_penalty(rows: np.ndarray, labels: LabelledScores, policy: Policy) -> float | None:
    """The penalty that does best on unseen words, or None if no trend clearly beats having none.

    Both answers count equally here. So labels of one kind, or a list of words picked for reasons
    that no feature shows, change those words and leave the rest alone.
    """
    classes = (labels.answers, ~labels.answers)
    if min(len(set(labels.words[each])) for each in classes) < MIN_WORDS_A_CLASS:
        return None
    shares = labels.weights()
    for each in classes:
        shares[each] /= shares[each].sum()
    frozen = policy.loss(labels.scores, labels.answers)
    words = np.unique(labels.words, return_inverse=True)[1]
    helpful = {}
    for penalty in PENALTIES:
        shifts = np.zeros(len(rows))
        for held in labels.held_out("trend"):
            shifts[held] = (
                rows[held] @ _fit_trend(rows[~held], labels.only(~held), policy, penalty)[0]
            )
        loss = policy.loss(shifted(labels.scores, shifts), labels.answers)
        gains = np.bincount(words, shares * (frozen - loss))
        if gains.sum() > STANDARD_ERRORS * gains.std() * len(gains) ** 0.5:
            helpful[penalty] = gains.sum()
    return max(helpful, key=helpful.__getitem__, default=None)


def _fit_trend(
    rows: np.ndarray, labels: LabelledScores, policy: Policy, penalty: float
) -> tuple[np.ndarray, np.ndarray]:
    """Ridge logistic regression with the frozen log-odds as an offset, which scikit-learn lacks.

    Return the weights, and the multiple of each row that they are the sum of.
    """
    offsets, shares, answers = log_odds(labels.scores), labels.weights(), labels.answers

    def odds(weights: np.ndarray) -> np.ndarray:
        return policy.sharpness * (offsets + rows @ weights)

    def multiples(weights: np.ndarray) -> np.ndarray:
        return policy.sharpness * shares * (answers - expit(odds(weights))) / penalty

    def cost(weights: np.ndarray) -> tuple[float, np.ndarray]:
        loss = shares @ np.logaddexp(0, np.where(answers, -1, 1) * odds(weights))
        return loss / penalty + weights @ weights / 2, weights - multiples(weights) @ rows

    weights = minimize(cost, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x
    return weights, multiples(weights)


def _own_goals(labels: LabelledScores, policy: Policy) -> dict[str, tuple[float, float]]:
    places = defaultdict(list)
    for at, case in enumerate(labels.cases):
        for key in dict.fromkeys(case):
            places[key].append(at)
    known = {}
    for key, found in places.items():
        score, strength = labels.scores[found].mean(), labels.strengths[found].sum()
        share = labels.strengths[found] @ labels.answers[found] / strength
        goal = np.interp(share, (0, 0.5, 1), (min(score, policy.no), 0.5, max(score, policy.yes)))
        stays = (
            policy.only_errors
            and not policy.loss(labels.scores[found], labels.answers[found]).any()
        )
        known[key] = float(goal), 0.0 if stays else float(strength / (strength + policy.prior))
    return known
