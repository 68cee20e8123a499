"""A, even if B. → A. This applies even if B. The new sentence keeps B tied to A."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import NEGATIONS, Outline
from simplifier.checks.sentences.proposals import Proposal, first_phrase, split

KEPT = {
    "even if": "This applies",
    "even when": "This applies",
    "even where": "This applies",
    "even though": "This is true",
    "regardless of": "This applies",
    "irrespective of": "This applies",
    "as long as": "This applies",
    "so long as": "This applies",
}
KEPT_AFTER_A_PAUSE = {"whether": "This applies", "subject to": "This is", "based on": "This is"}
"""The new sentence starts with the opening, and goes on with the author's own words."""

REPLACED = {
    "unless": "This does not apply if",
    "except where": "This does not apply where",
    "except when": "This does not apply when",
    "except if": "This does not apply if",
    "provided that": "This applies as long as",
}
"""A clause must follow each of these."""


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        if at < outline.sentence.root or outline.word(at - 1) in ("and", "or", "for", "only"):
            continue
        paused = outline.follows_pause(at)
        kept = KEPT | KEPT_AFTER_A_PAUSE if paused else KEPT
        if found := first_phrase(outline, at, kept):
            yield split(outline, "conditions", found[0], at, at, kept[found[0]])
        elif found := first_phrase(outline, at, REPLACED):
            form, rest = found
            if outline.states(rest, outline.end) or outline.says(rest, "doing so"):
                yield split(outline, "conditions", form, at, rest, _opening(outline, form, rest))
        elif paused and (found := first_phrase(outline, at, ["depending on"])):
            yield split(outline, "conditions", found[0], at, at + 1, "This depends")


def _opening(outline: Outline, form: str, rest: int) -> str:
    if form == "provided that":
        verb = outline.verb_group(outline.top(rest, outline.end))[0]
        # A proviso that gives an order is no condition.
        return "However," if outline.words[verb] in ("shall", "will", "must") else REPLACED[form]
    if outline.is_negated(outline.sentence.root) or outline.words[0] in NEGATIONS:
        return REPLACED[form].replace("This does not apply", "The exception is")
    return REPLACED[form]
