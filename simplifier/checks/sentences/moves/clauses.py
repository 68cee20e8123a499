"""A, but B. → A. But B."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, first_phrase, split

JOINERS = {
    "and yet": "Yet",
    "and so": "So",
    "and": "",
    "but": "But",
    "or": "Or",
    "yet": "Yet",
    "nor": "Nor",
    "except that": "However,",
    "provided however that": "However,",
    "whereas": "In contrast,",
    "although": "However,",
}
AFTER_A_PAUSE = {
    "so": "So",
    "while": "In contrast,",
    "though": "However,",
    "however": "However,",
    "otherwise": "Otherwise,",
    "thus": "So",
    "therefore": "Therefore,",
}
"""Without a comma before them, these words have other senses."""


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        joiners = JOINERS | AFTER_A_PAUSE if outline.follows_pause(at) else JOINERS
        if not (found := first_phrase(outline, at, joiners)) or outline.says(at, "so that"):
            continue
        joiner, after = found
        if outline.word(outline.before_separators(at) - 1) == "provided":
            continue
        rest = outline.after_separators(after)
        if (
            joiner != "nor"
            and outline.word(rest) in ("do", "does", "did", "is", "are")
            and outline.subject(outline.top(rest, outline.end)) is not None
        ):
            continue
        if outline.stands_alone(rest, outline.end) and outline.can_end(at):
            opening = joiners[joiner]
            if joiner == outline.words[at] == opening.lower():
                yield split(outline, "clauses", joiner, at, at)
            else:
                yield split(outline, "clauses", joiner, at, rest, opening)
