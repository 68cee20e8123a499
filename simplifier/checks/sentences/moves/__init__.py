"""The moves. Each proposes every reading that it finds plausible, and the scorer chooses."""

from simplifier.checks.sentences.moves import (
    asides,
    clauses,
    conditions,
    including,
    lists,
    methods,
    openings,
    reasons,
    relatives,
    reordering,
    results,
    semicolons,
    verbs,
)
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Move, Proposal
from simplifier.formats.blocks import OBJECT

SPLITS: tuple[Move, ...] = (
    clauses.propose,
    verbs.propose,
    reasons.propose,
    methods.propose,
    conditions.propose,
    relatives.propose,
    including.propose,
    results.propose,
    semicolons.propose,
    openings.propose,
)
"""Where two of these cut at one word, the first is kept."""

MOVES: tuple[Move, ...] = (*SPLITS, asides.propose, lists.propose, reordering.propose)

SHORTEST_PART = 5
"""In words. A split that leaves less on either side gains nothing."""


def propose(outline: Outline) -> list[Proposal]:
    """Every reading that is worth scoring.

    A question is left whole, as is an item that runs on into the next. One that finishes its
    list's lead-in, and so starts in lower case, can only become a sub-list.
    """
    runs_on = outline.word(outline.end - 1) in ("and", "or")
    if runs_on or {"?", ";", ","} & set(outline.words[outline.end :]):
        return []
    first = outline.tokens[0].text
    moves = (lists.propose,) if first.isalpha() and first.islower() else MOVES
    found: dict[object, Proposal] = {}
    for move in moves:
        for proposal in move(outline):
            if _is_worthwhile(outline, proposal) and keeps_objects(outline, proposal):
                found.setdefault((proposal.shape, proposal.cuts, proposal.stop), proposal)
    return list(found.values())


def keeps_objects(outline: Outline, proposal: Proposal) -> bool:
    source = outline.sentence.source
    return not any(OBJECT in e.text or OBJECT in source[e.start : e.end] for e in proposal.edits)


def _is_worthwhile(outline: Outline, proposal: Proposal) -> bool:
    if proposal.shape == "list":
        return True
    last = outline.tokens[outline.before_separators(proposal.cuts[0]) - 1]
    if last.pos in ("CCONJ", "SCONJ") or last.lower == "including":
        return False
    root = outline.sentence.root
    if not (outline.is_finite(root) or outline.is_command(root)) or _parts_a_pair(
        outline, proposal
    ):
        return False
    part = outline.length(proposal.cuts[0], proposal.stop)
    return min(part, outline.length(0, outline.end) - part) >= SHORTEST_PART


def _parts_a_pair(outline: Outline, proposal: Proposal) -> bool:
    """Whether the cut comes between "either" and "or", or between "not only" and "but"."""
    opener = {"or": "either", "but": "not only"}.get(proposal.form)
    return opener is not None and any(outline.says(at, opener) for at in range(proposal.cuts[0]))
