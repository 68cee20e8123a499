"""Let the judged uses of a word vote on a new one. The more alike their contexts, the more say."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from simplifier.models.precedents import ABSORBING, DOUBTED, Precedent, Precedents
from simplifier.stages import ABSORBS
from simplifier.text.inflection import base_form, inflect, pos_of
from simplifier.text.tokens import Target

SHARPNESS = 8
"""A cosine that is higher by 1 / SHARPNESS gives e times the weight."""
APART = 300
"""Uses this many rows apart are from different texts."""
VOTE_FEATURES = (
    *("vote", "even_vote", "loose_vote", "graded_vote", "nearest_for", "nearest_against"),
    *("vote_by_word_before", "vote_by_word_after"),
    *("precedents", "nearest_precedent", "replaceable", "best_vote"),
)


@dataclass(frozen=True)
class Ballot:
    """Features of the substitutes that got a vote, and those of every other candidate."""

    chosen: dict[str, dict[str, float]]
    others: dict[str, float]


@dataclass(frozen=True)
class Jury:
    """In ``training``, neither a judged use nor those judged beside it may vote on it.

    They share its text and its judge, so the ranker would learn to trust votes too much.
    """

    precedents: Precedents
    training: bool = False

    def vote(self, target: Target, state: np.ndarray) -> Ballot:
        case = Precedent.of(target)
        if not (voters := self._voters(case)):
            return Ballot({}, {})
        uses, cosines = [*voters.values()], self.precedents.cosines([*voters], state)
        texts, (grades, good, absorbing) = _tally(uses, case)
        weights = softmax(SHARPNESS * cosines)
        votes, loose_votes = good @ weights, (grades > 0) @ weights
        columns = {
            "vote": votes,
            "even_vote": good.mean(axis=1),
            "loose_vote": loose_votes,
            "graded_vote": grades @ weights,
            "nearest_for": np.where(good, cosines, 0).max(axis=1),
            "nearest_against": np.where(good, 0, cosines).max(axis=1),
            "vote_by_word_before": _margin(good, [use.before == case.before for use in uses]),
            "vote_by_word_after": _margin(good, [use.after == case.after for use in uses]),
        }
        shared = {
            "precedents": np.log1p(len(uses)),
            "nearest_precedent": cosines.max(),
            "replaceable": good.any(axis=0) @ weights,
            "best_vote": votes.max(),
        }
        rows = np.column_stack([*columns.values()]).tolist()
        *features, others = (dict(zip(columns, row, strict=True)) | shared for row in rows)
        for each, absorbs in zip(features, absorbing @ weights > loose_votes / 2, strict=False):
            if absorbs:
                each[ABSORBS] = True
        return Ballot(dict(zip(texts, features, strict=True)), others)

    def _voters(self, case: Precedent) -> dict[int, Precedent]:
        uses = self.precedents.uses(case.word, case.lemma, pos_of(case.tag))
        if not self.training:
            return uses
        own = [row for row, use in uses.items() if use.fingerprint == case.fingerprint]
        return {row: use for row, use in uses.items() if all(abs(row - at) > APART for at in own)}


def _tally(uses: list[Precedent], case: Precedent) -> tuple[list[str], np.ndarray]:
    """Return the substitutes and three tables: their grades, if good, if they took the next word.

    A table has a column a use, a row a substitute, and a last row for any other candidate.
    """
    ballots = [list(_wordings(use, case)) for use in uses]
    texts = list(dict.fromkeys(text for ballot in ballots for text, _, _ in ballot))
    tables = np.zeros((3, len(texts) + 1, len(uses)))
    for column, ballot in enumerate(ballots):
        for place, (text, good, absorbs) in enumerate(ballot, 1):
            tables[:, texts.index(text), column] = 1 / place, good, absorbs
    return texts, tables


def _wordings(use: Precedent, case: Precedent) -> Iterator[tuple[str, bool, bool]]:
    """A use's substitutes as they would stand in the case."""
    inflected_otherwise = use.tag != case.tag and pos_of(use.tag) == pos_of(case.tag)
    for substitute in use.substitutes:
        text = substitute.removeprefix(DOUBTED).removesuffix(ABSORBING)
        if inflected_otherwise:
            text = inflect(base_form(text, use.tag), case.tag)
        absorbs = substitute.endswith(ABSORBING)
        if not absorbs or use.after == case.after:
            yield text, not substitute.startswith(DOUBTED), absorbs


def _margin(good: np.ndarray, voters: list[bool]) -> np.ndarray:
    """Votes for minus votes against, shrunk towards 0 when the voters are few."""
    return (2 * good[:, voters].sum(axis=1) - sum(voters)) / (sum(voters) + 1)
