"""Although A, B. → A. But B. Because A, B. → A. So B."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import (
    Proposal,
    batch,
    close,
    first_phrase,
    reopen,
)

LINKS = {
    "although": "But",
    "even though": "But",
    "though": "But",
    "while": "But",
    "whilst": "But",
    "because": "So",
    "since": "So",
}


def propose(outline: Outline) -> Iterator[Proposal]:
    if not (found := first_phrase(outline, 0, LINKS)):
        return
    form, rest = found
    root = outline.sentence.root
    for at in outline.places:
        if not rest < at <= root or outline.word(at - 1) != ",":
            continue
        if outline.states(rest, at) and at == _after_clause(outline, outline.top(rest, at)):
            edits = (
                *reopen(outline, 0, rest),
                *close(outline, at),
                *reopen(outline, at, at, LINKS[form]),
            )
            yield Proposal(
                "openings", "Split the sentence", "opening", form, (at,), outline.end, batch(edits)
            )


def _after_clause(outline: Outline, verb: int) -> int:
    return outline.after_separators(outline.right_edge(verb))
