"""Let the judged uses of a word vote on a new one. The more alike their contexts, the more say."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from simplifier.models.logistic import softmax
from simplifier.models.precedents import ABSORBING, DOUBTED, Precedent, Precedents
from simplifier.stages import Votes
from simplifier.text.inflection import base_form, inflect, pos_of
from simplifier.text.tokens import Target

SHARPNESS = 8
"""A cosine that is higher by 1 / SHARPNESS gives e times the weight."""
APART = 300
"""Uses this many rows apart are from different texts."""


@dataclass(frozen=True)
class VoteCount:
    """The votes of the substitutes that got any, and those of every other candidate."""

    chosen: dict[str, Votes]
    others: Votes = field(default_factory=Votes)
    absorbing: frozenset[str] = frozenset()


@dataclass(frozen=True)
class NeighbourVotes:
    """In ``training``, neither a judged use nor those judged beside it may vote on it.

    They share its text and its judge, so the ranker would learn to trust votes too much.
    """

    precedents: Precedents
    training: bool = False

    def vote(self, target: Target, state: np.ndarray) -> VoteCount:
        case = Precedent.of(target)
        if not (voters := self._voters(case)):
            return VoteCount({})
        uses, cosines = [*voters.values()], self.precedents.cosines([*voters], state)
        texts, (grades, good, absorbing) = _tally(uses, case)
        weights = softmax(SHARPNESS * cosines)
        votes, loose_votes = good @ weights, (grades > 0) @ weights
        own = (
            votes,
            good.mean(axis=1),
            loose_votes,
            grades @ weights,
            np.where(good, cosines, 0).max(axis=1),
            np.where(good, 0, cosines).max(axis=1),
            _margin(good, [use.before == case.before for use in uses]),
            _margin(good, [use.after == case.after for use in uses]),
        )
        shared = np.log1p(len(uses)), cosines.max(), good.any(axis=0) @ weights, votes.max()
        *chosen, others = (Votes._make((*row, *shared)) for row in np.column_stack(own).tolist())
        absorbs = frozenset(compress(texts, absorbing @ weights > loose_votes / 2))
        return VoteCount(dict(zip(texts, chosen, strict=True)), others, absorbs)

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
    listed = [list(_wordings(use, case)) for use in uses]
    texts = list(dict.fromkeys(text for wordings in listed for text, _, _ in wordings))
    tables = np.zeros((3, len(texts) + 1, len(uses)))
    for column, wordings in enumerate(listed):
        for place, (text, good, absorbs) in enumerate(wordings, 1):
            tables[:, texts.index(text), column] = 1 / place, good, absorbs
    return texts, tables


def _wordings(use: Precedent, case: Precedent) -> Iterator[tuple[str, bool, bool]]:
    """A use's substitutes as they would stand in the case."""
    inflected_otherwise = use.tag != case.tag and pos_of(use.tag) == pos_of(case.tag)
    inflected_otherwise &= not (" " in case.word and use.word == case.word)  # "provided that"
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
