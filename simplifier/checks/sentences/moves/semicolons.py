"""A; B. → A. B. Likewise at a colon or a dash."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import DASHES, Outline
from simplifier.checks.sentences.proposals import Proposal, split

NOT_AN_OPENING = frozenset({"provided", "except", "(", "i.e.", "“", '"'})


def propose(outline: Outline) -> Iterator[Proposal]:
    marks = [at for at in outline.places if outline.is_separator(at) and outline.words[at] != ","]
    dashes = [at for at in marks if outline.words[at] in DASHES]
    for mark in marks:
        at, form = mark + 1, "dash" if mark in dashes else outline.words[mark]
        if at not in outline.places or outline.is_separator(at):
            continue
        if outline.words[at] in NOT_AN_OPENING or outline.tokens[at].pos == "CCONJ":
            continue
        encloses = form == "dash" and len(dashes) == 2
        introduces = form == ":" and {"following", "follows"} & set(outline.words[:at])
        if encloses or introduces:
            continue
        if _is_sentence(outline, 0, mark) and _is_sentence(outline, at, outline.end):
            yield split(outline, "semicolons", form, at, at)


def _is_sentence(outline: Outline, first: int, stop: int) -> bool:
    verb = outline.top(first, stop)
    whole = outline.states(first, stop) or outline.is_command(verb)
    return whole and not outline.is_dependent(verb)
