"""Line up the facts of each changed passage. Unless they settle it, score the evidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from simplifier.checks.meaning.entailment import Entailment, Reading, model_folder
from simplifier.checks.meaning.evidence import Evidence, changed_words, gather, load_scorer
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

FIRM = frozenset({"amount", "name", "opposite", "scope", "swap"})
"""The kinds of fact that always warn. A free rewrite can give the others in new words."""
LIGHT_EDIT = 5
"""Where no more words than this differ, every fact warns."""
FOLLOWS = 0.3
"""A light edit of function words passes if each side follows from the other with this chance."""
CONTEXT = 20
"""How many unchanged words the model reads on each side of a change."""
GAP = 3


@dataclass(frozen=True)
class Doubt:
    """``changes`` are the warnings to give if the evidence is strong enough."""

    changes: list[Change]
    evidence: Evidence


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

    def weigh(self, old: Wording, new: Wording) -> list[Change] | Doubt:
        """The changes in a passage if rules settle it, or else what the scorer must judge."""
        facts = fact_changes(old, new)
        if facts and (
            changed_words(old, new) <= LIGHT_EDIT or any(fact.kind in FIRM for fact in facts)
        ):
            return facts
        if old.words == new.words:
            return facts
        edited = Wording(plainer(new.text))
        originals = list(restatements(old, new))
        if any(only_plainer_words(original, edited) for original in originals):
            return facts
        if not (edited.words and originals[0].words):
            left = leftovers(originals[0], edited)
            named = [_named(originals[0], edited, old, new)] if left.lost or left.gained else []
            return facts or named
        readings = {original: self._read(original, edited) for original in originals}
        original = max(originals, key=lambda each: min(r.labels[0] for r in readings[each]))
        changes = facts or [_named(original, edited, old, new)]
        left = leftovers(original, edited)
        if not left.gained and (
            dropped_alternative(original, left.lost) or dropped_qualifier(original, left.lost)
        ):
            return changes
        plain = changed_words(original, edited) <= LIGHT_EDIT and not (left.lost or left.gained)
        if plain and not facts and min(each.labels[0] for each in readings[original]) >= FOLLOWS:
            return []
        return Doubt(changes, gather(original, edited, facts, readings[original]))

    def _changes(self, old: Wording, new: Wording) -> list[Change]:
        found = self.weigh(old, new)
        if isinstance(found, Doubt):
            return found.changes if load_scorer()(found.evidence) > 0 else []
        return found

    def _read(self, old: Wording, new: Wording) -> tuple[Reading, Reading]:
        before, after = _excerpts(old, new)
        return self._entailment(after, before), self._entailment(before, after)


@cache
def load_meaning() -> Meaning:
    """The model loads when a comparison first needs it. If it cannot, that is a ``ModelError``."""
    return Meaning()


def _named(original: Wording, edited: Wording, old: Wording, new: Wording) -> Change:
    """Find the words that differ in the restated wordings, and quote them from the real ones."""
    left = leftovers(original, edited)
    lost = _phrases(old, {original.words[at] for at in left.lost})
    gained = _phrases(new, {edited.words[at] for at in left.gained})
    if lost and not gained:
        return Change("omission", f"This leaves out {lost}.", old.source, new.source)
    if gained and not lost:
        return Change("addition", f"This adds {gained}.", old.source, new.source)
    if not lost:
        lost, gained = _changed_stretches(old, new)
    message = f"{lost} became {gained}, which may not mean the same."
    return Change("sense", message, old.source, new.source)


def _phrases(wording: Wording, words: set[str]) -> str:
    """Quote the words, joining those that stand close together."""
    runs: list[list[int]] = []
    for at in (at for at, word in enumerate(wording.words) if word in words):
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
