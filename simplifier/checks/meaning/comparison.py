"""Line up the facts of each changed passage. Where they agree, ask whether each side follows."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from simplifier.checks.meaning.entailment import Entailment, model_folder
from simplifier.checks.meaning.leftovers import (
    dropped_alternative,
    dropped_qualifier,
    leftovers,
    only_plainer_words,
)
from simplifier.checks.meaning.restating import plainer, restatements
from simplifier.text.meaning import fact_changes
from simplifier.text.meaning.alignment import changed_passages
from simplifier.text.meaning.terms import differences
from simplifier.text.meaning.wording import Change, Wording, quoted

FOLLOWS = 0.5
FOLLOWS_IN_THE_SAME_WORDS = 0.3
CONTEXT = 20
"""How many unchanged words the model reads on each side of a change."""
GAP = 3


class Meaning:
    @cached_property
    def _entailment(self) -> Entailment:
        return Entailment(model_folder())

    def compare(self, pairs: Iterable[tuple[str, str]]) -> list[list[Change]]:
        """Return the changes for each ``(before, after)``: sentences, or texts of any length."""
        return [
            [change for old, new in changed_passages(*pair) for change in self._changes(old, new)]
            for pair in pairs
        ]

    def _changes(self, old: Wording, new: Wording) -> list[Change]:
        if changes := fact_changes(old, new):
            return changes
        edited = Wording(plainer(new.text))
        doubts = []
        for original in restatements(old, new):
            if not (doubt := self._doubt(original, edited)):
                return []
            doubts.append(doubt)
        return [Change(*doubts[0], old.source, new.source)]

    def _doubt(self, old: Wording, new: Wording) -> tuple[str, str] | None:
        """The kind of change and its message."""
        if only_plainer_words(old, new):
            return None
        left = leftovers(old, new)
        lost, gained = _phrases(old, left.lost), _phrases(new, left.gained)
        if not (old.words and new.words):
            keeps, adds_nothing = not lost, not gained
        elif not gained and (
            dropped_alternative(old, left.lost) or dropped_qualifier(old, left.lost)
        ):
            keeps, adds_nothing = False, True
        else:
            before, after = _excerpts(old, new)
            least = FOLLOWS if lost or gained else FOLLOWS_IN_THE_SAME_WORDS
            keeps = self._entailment(after, before) >= least
            adds_nothing = self._entailment(before, after) >= least
        if keeps and adds_nothing:
            return None
        if lost and not gained:
            return "omission", f"This leaves out {lost}."
        if gained and not lost:
            return "addition", f"This adds {gained}."
        if not (lost and gained):
            lost, gained = _changed_stretches(old, new)
        return "sense", f"{lost} became {gained}, which may not mean the same."


@cache
def load_meaning() -> Meaning:
    """The model loads when a comparison first needs it. If it cannot, that is a ``ModelError``."""
    return Meaning()


def _phrases(wording: Wording, words: Sequence[int]) -> str:
    """Quote the words, joining those that stand close together."""
    runs: list[list[int]] = []
    for at in words:
        if runs and at - runs[-1][-1] <= GAP:
            runs[-1].append(at)
        else:
            runs.append([at])
    longest = sorted(sorted(runs, key=len, reverse=True)[:3])
    return " and ".join(dict.fromkeys(quoted(wording.stretch(r[0], r[-1] + 1)) for r in longest))


def _excerpts(old: Wording, new: Wording) -> tuple[str, str]:
    """The model overlooks a small change in a long sentence, so cut what is far from it."""
    changed = differences(old, new)
    first, spare = (
        max(0, changed[0][0] - CONTEXT),
        max(0, len(old.words) - changed[-1][1] - CONTEXT),
    )
    before, after = (
        wording.stretch(first, len(wording.words) - spare) if first or spare else wording.text
        for wording in (old, new)
    )
    return before, after


def _changed_stretches(old: Wording, new: Wording) -> tuple[str, str]:
    changed = differences(old, new)
    first = max(0, changed[0][0] - 1)
    before, after = (
        quoted(wording.stretch(first, min(stop + 1, len(wording.words))))
        for wording, stop in ((old, changed[-1][1]), (new, changed[-1][3]))
    )
    return before, after
