"""A because B. → A. This is because B. Likewise for a purpose."""

from collections.abc import Iterator

from simplifier.checks.sentences.naming import does_this
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, first_phrase, split

OPENINGS = {
    "because of": "This is because of",
    "because": "This is because",
    "since": "This is because",
    "as": "This is because",
    "so that": "This is so that",
    "in order that": "This is so that",
    "so as to": "This is to",
    "in order to": "This is to",
    "so": "This is so that",
    "to": "This is to",
}
AIMS = frozenset({"can", "could", "may", "might", "not", "n't"})
"""Without one of these, what follows "so" is more likely a result than a purpose."""

HEDGES = frozenset(
    {"not", "only", "just", "merely", "mainly", "namely", "simply", "solely", "partly", "and", "or"}
)


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        found = first_phrase(outline, at, OPENINGS)
        if not found or at < outline.sentence.root or outline.word(at - 1) in HEDGES:
            continue
        form, rest = found
        if _gives_a_reason(outline, form, at, rest):
            opening = OPENINGS[form]
            if opening == "This is to":
                lead = does_this(outline) or "This is"
                yield split(outline, "reasons", form, at, rest - 1, lead)
            elif opening == f"This is {form}":
                yield split(outline, "reasons", form, at, at, "This is")
            else:
                yield split(outline, "reasons", form, at, rest, opening)


def _gives_a_reason(outline: Outline, form: str, at: int, rest: int) -> bool:
    if form == "to":
        verb, *above = outline.ancestors(outline.tokens[at].head) or [at]
        return (
            outline.tokens[at].pos == "PART"
            and outline.relation(verb) == "advcl"
            and all(outline.relation(other) in ("root", "conj", "xcomp") for other in above)
            and outline.tokens[at - 1].pos not in ("VERB", "ADJ")
            and outline.word(at - 1) not in ("order", "as")
        )
    if outline.words[rest] == "this" and outline.tokens[rest].pos == "PRON":
        return False
    if form == "as" and not outline.follows_pause(at):
        return False
    if form == "so" and not AIMS & set(outline.words[rest:]):
        return False
    if form in ("as", "since", "so"):
        return outline.states(rest, outline.end) and outline.tokens[at].pos != "ADP"
    return True
