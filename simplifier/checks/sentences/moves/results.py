"""A, making B. → A. This makes B."""

from collections.abc import Iterator

from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, split
from simplifier.text.inflection import inflect

RESULTS = frozenset(
    """allow cause confirm contribute create demonstrate enable ensure give help highlight imply
    improve increase indicate lead leave limit make mean prevent put reduce reflect result show
    suggest undermine yield""".split()
)
"""Verbs whose subject can be all that came before."""

TIMELESS = frozenset("confirm demonstrate highlight imply indicate mean show suggest".split())


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        verb = at + (outline.words[at] in ("thus", "thereby"))
        if at < outline.sentence.root or not outline.follows_pause(at) or verb + 1 >= outline.end:
            continue
        if outline.words[verb + 1] in ("sure", "if"):
            continue
        token = outline.tokens[verb]
        if token.tag == "VBG" and token.lemma in RESULTS and token.relation != "conj":
            yield split(outline, "results", "ing", at, verb + 1, _opening(outline, token.lemma))


def _opening(outline: Outline, lemma: str) -> str:
    """The result is as sure, and as long ago, as what brings it about."""
    finite = outline.tokens[outline.verb_group(outline.sentence.root)[0]]
    if lemma not in TIMELESS:
        if finite.text in ("can", "could", "may", "might", "will", "would"):
            return f"This {finite.text} {lemma}"
        if finite.tag == "VBD":
            return f"This {inflect(lemma, 'VBD')}"
    return f"This {inflect(lemma, 'VBZ')}"
