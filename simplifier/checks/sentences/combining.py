"""Choose what is shown of a sentence's proposals, alone and together."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, batch, rewrite
from simplifier.checks.sentences.scorer import TRUSTED, Rated
from simplifier.findings import Suggestion
from simplifier.text.tokens import Sentence

MOST_SUGGESTIONS = 3
TOGETHER = 0.7
"""The least score of each proposal in a combination, since their risks add up."""
STILL_LONG = 20
"""A part of more words than this is worth a further move."""
SHORTEST_MIDDLE = 6

Parts = tuple[Rated, ...]


def combine(sentence: Sentence, rated: Sequence[Rated], floor: float = TRUSTED) -> list[Parts]:
    """The best proposal with those that can join it, then the best ones alone."""
    trusted: list[Rated] = []
    for each in rated:
        if each.score >= floor and not any(_same_list(each, other) for other in trusted):
            trusted.append(each)
    if not trusted:
        return []
    outline, parts = Outline(sentence), trusted[:1]
    for each in trusted[1:]:
        taken = [part.proposal for part in parts]
        if each.score >= TOGETHER and _can_join(outline, taken, each.proposal):
            parts.append(each)
    together = [tuple(parts)] if len(parts) > 1 else []
    return [*together, *((each,) for each in trusted)][:MOST_SUGGESTIONS]


def suggestion(sentence: Sentence, parts: Parts) -> Suggestion:
    proposals = sorted((part.proposal for part in parts), key=lambda proposal: proposal.cuts)
    edits = batch(edit for proposal in proposals for edit in proposal.edits)
    first, *others = dict.fromkeys(proposal.label for proposal in proposals)
    label = " and ".join([first, *map(str.lower, others)])
    return Suggestion(rewrite(sentence, edits), prod(p.score for p in parts), edits, label)


def _same_list(one: Rated, other: Rated) -> bool:
    """Whether they are rival readings of one list."""
    lists = one.proposal.shape == other.proposal.shape == "list"
    return lists and bool(set(one.proposal.cuts) & set(other.proposal.cuts))


def _can_join(outline: Outline, taken: Sequence[Proposal], new: Proposal) -> bool:
    """Splits follow one another, and a list can only come last. An aside is lifted alone."""
    proposals = sorted([*taken, new], key=lambda proposal: proposal.cuts)
    if any(each.shape == "aside" for each in proposals):
        return False
    for earlier, later in pairwise(proposals):
        if earlier.shape == "list" or (later.shape == "opening" and earlier.cuts < later.cuts):
            return False
        introduces = earlier.move == "including" and later.shape == "list"
        between = outline.length(earlier.cuts[0], later.cuts[0])
        if between < (1 if introduces else SHORTEST_MIDDLE) or _overlap(earlier, later):
            return False
    cuts = [0, *(each.cuts[0] for each in taken), outline.end]
    first = max(cut for cut in cuts if cut <= new.cuts[0])
    stop = min(cut for cut in cuts if cut > new.cuts[0])
    return outline.length(first, stop) > STILL_LONG


def _overlap(earlier: Proposal, later: Proposal) -> bool:
    return earlier.edits[-1].end > later.edits[0].start
