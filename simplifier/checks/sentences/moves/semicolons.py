"""A; B. → A. B. Likewise at a colon, a dash, or a comma between two statements."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import DASHES, Outline
from simplifier.checks.sentences.proposals import Proposal, split

NOT_AN_OPENING = frozenset({"which", "who", "whose", "that", "provided", "except", "(", "i.e."})


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        if not outline.is_separator(at - 1) or outline.is_separator(at):
            continue
        mark, verb = outline.words[at - 1], outline.top(at, outline.end)
        if outline.words[at] in NOT_AN_OPENING or outline.tokens[at].pos == "CCONJ":
            continue
        if mark == "," and outline.relation(verb) != "parataxis":
            continue
        if any(
            outline.tokens[c].tag == "WRB" or outline.relation(c) == "mark"
            for c in outline.children(verb)
        ):
            continue
        first = outline.top(0, at)
        if not (outline.is_finite(first) or outline.is_command(first)):
            continue
        if outline.states(at, outline.end) or outline.is_command(verb):
            yield split(outline, "semicolons", "dash" if mark in DASHES else mark, at, at)
