"""You can A by doing B. → You can A. You can do this by doing B."""

from collections.abc import Iterator

from simplifier.checks.sentences.naming import does_this
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, split


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        if outline.words[at] != "by" or not outline.sentence.root < at < outline.end - 1:
            continue
        if outline.tokens[at + 1].tag != "VBG" or outline.tokens[at - 1].pos in ("CCONJ", "ADV"):
            continue
        if opening := does_this(outline):
            yield split(outline, "methods", "by", at, at, opening)
