"""A, which B. → A. This B."""

from collections.abc import Iterator

from simplifier.checks.sentences.naming import SHORT_NAME, is_plural, name_again
from simplifier.checks.sentences.outline import Outline
from simplifier.checks.sentences.proposals import Proposal, first_phrase, split
from simplifier.text.edits import Edit

FIXED = {
    "in which case": "In that case,",
    "in which event": "In that event,",
    "at which point": "At that point,",
    "at which time": "At that time,",
    "after which": "After that,",
    "which is why": "This is why",
    "which means": "This means",
}
SHARES = frozenset("all any both each either many most none one several some two".split())
NEARBY = 5
"""In tokens. From further off, a "which" is likely to mean the whole clause."""


def propose(outline: Outline) -> Iterator[Proposal]:
    for at in outline.places:
        if at < outline.sentence.root or not outline.follows_pause(at):
            continue
        word = outline.words[at]
        if found := first_phrase(outline, at, FIXED):
            rest = outline.after_separators(found[1])
            yield split(outline, "relatives", "fixed", at, rest, FIXED[found[0]])
        elif word in SHARES and (
            outline.says(at + 1, "of which") or outline.says(at + 1, "of whom")
        ):
            if outline.words[at:].count(outline.words[at + 2]) > 1:
                continue
            which = outline.tokens[at + 2]
            these = Edit(which.start, which.end, "these" if which.text == "which" else "them")
            yield split(outline, "relatives", "of which", at, at, "", these)
        elif word in ("which", "who") and at + 1 < outline.end:
            yield from _plain(outline, at)
        elif word in ("a", "an") and outline.relation(outline.top(at, outline.end)) == "appos":
            yield split(outline, "relatives", "apposition", at, at, "This is")


def _plain(outline: Outline, at: int) -> Iterator[Proposal]:
    verb = outline.top(at, outline.end)
    noun = outline.tokens[verb].head if outline.relation(verb) == "acl:relcl" else None
    if outline.relation(at) == "obj":
        plural = _follows_plural(outline, at, noun) and outline.tokens[verb].lemma != "do"
        end = outline.tokens[outline.tokens[at].head].end
        this = Edit(end, end, " these" if plural else " this")
        yield split(outline, "relatives", "object", at, at + 1, "", this)
    elif outline.relation(at).startswith(("nsubj", "det")) and (
        name := stand_in(outline, at, verb, noun)
    ):
        yield split(outline, "relatives", outline.words[at], at, at + 1, name)


def stand_in(outline: Outline, at: int, verb: int, noun: int | None) -> str | None:
    """What takes the place of a "which" or "who" that is its clause's subject."""
    finite = outline.tokens[outline.verb_group(verb)[0]]
    if finite.tag == "VBP" or finite.text == "were":
        plural = True
    else:
        open_number = finite.tag != "VBZ" and finite.text != "was"
        plural = open_number and _follows_plural(outline, at, noun)
    if outline.words[at] == "who":
        if plural or finite.tag == "MD":
            return "They"
        name = None if noun is None else name_again(outline, noun, at)
        return None if name in ("It", "They") else name
    if not plural and noun == at - 2 and _is_a_name(outline, noun):
        return name_again(outline, noun, at)
    return "These" if plural else "This"


def _is_a_name(outline: Outline, noun: int) -> bool:
    short = noun - outline.left_edge(noun) <= SHORT_NAME
    return short and outline.tokens[noun].pos == "PROPN" and outline.relation(noun + 2) != "det"


def _follows_plural(outline: Outline, at: int, noun: int | None) -> bool:
    return noun is not None and at - noun <= NEARBY and is_plural(outline, noun)
