"""Split a sentence, or start a list, where the editor has put the caret.

The editor has chosen the place, so no scorer is asked. Offsets index ``sentence.source``.
"""

from collections.abc import Iterator

from simplifier.checks.sentences.items import CONJUNCTIONS, after_joiner, item_stop, readings
from simplifier.checks.sentences.moves import SPLITS, keeps_objects, lists
from simplifier.checks.sentences.naming import name_again
from simplifier.checks.sentences.outline import FINITE, Outline
from simplifier.checks.sentences.proposals import Proposal, batch, close, split
from simplifier.errors import InputError
from simplifier.findings import Suggestion
from simplifier.text.tokens import Sentence

LONGEST_JOINER = 3
"""In tokens. The caret may stand before a joiner such as "so that", or after it."""


def split_here(sentence: Sentence, offset: int) -> Suggestion:
    """End the sentence before the word at ``offset``, and make the rest a sentence."""
    outline = Outline(sentence)
    at = _place(outline, offset, "A new sentence")
    known = [proposal for move in SPLITS for proposal in move(outline)]
    for proposal in sorted(known, key=lambda proposal: -proposal.cuts[0]):
        cut = proposal.cuts[0]
        if cut == at or (0 < at - cut <= LONGEST_JOINER and _only_joins(outline, cut, at)):
            return _suggestion(outline, proposal)
    return _suggestion(outline, _plain_split(outline, at))


def list_here(sentence: Sentence, offset: int) -> Suggestion:
    """Make a list whose first item starts with the word at ``offset``."""
    outline = Outline(sentence)
    at = _place(outline, offset, "A list")
    found = max(_lists_from(outline, at), key=lambda each: _fit(outline, each), default=None)
    if found is None:
        raise InputError(
            "No list starts at this word. Put the caret at the first word of the first item. "
            "The items need commas, “and” or “or” between them."
        )
    edits, stop = lists.bullets(outline, found), _list_stop(outline, found)
    rest = outline.after_separators(stop)
    if rest < outline.end and rest in outline.places:
        edits += [*close(outline, rest, ""), *lists.line_break(outline, rest, "\n\n")]
    else:
        edits += lists.paragraph_after(outline)
    proposal = Proposal("lists", lists.LABEL, "list", "caret", found, stop, batch(edits))
    return _suggestion(outline, proposal)


def _place(outline: Outline, offset: int, thing: str) -> int:
    """The word that the caret is in or before. At a word's very end, it is the next one."""
    at = next((at for at, token in enumerate(outline.tokens) if token.end > offset), outline.end)
    at = outline.after_separators(at)
    while 0 < at < outline.end and not (outline.is_spaced(at) or outline.is_separator(at - 1)):
        at -= 1
    if not outline.length(0, min(at, outline.end)) or at >= outline.end:
        raise InputError(f"{thing} needs words on both sides. Put the caret inside the sentence.")
    if at in outline.quoted:
        raise InputError(f"{thing} cannot start inside a quotation. Put the caret outside it.")
    if any(opening < at <= closing for opening, closing in outline.brackets.items()):
        raise InputError(f"{thing} cannot start inside brackets. Put the caret outside them.")
    return at


def _only_joins(outline: Outline, first: int, stop: int) -> bool:
    return all(
        token.pos in ("CCONJ", "SCONJ", "PUNCT") or token.relation in ("mark", "fixed", "case")
        for token in outline.tokens[first:stop]
    )


def _plain_split(outline: Outline, at: int) -> Proposal:
    """Where no move fits: drop an "and", and give a bare verb the sentence's subject."""
    at -= outline.word(at - 1) in CONJUNCTIONS
    if any(outline.word(near) == "/" for near in (at - 1, at, at + 1)):
        raise InputError("A sentence cannot start at words that a slash joins. Choose one first.")
    rest = outline.after_separators(at + (outline.words[at] == "and"))
    root = outline.sentence.root
    verbs = [place for place, token in enumerate(outline.tokens) if token.pos in ("VERB", "AUX")]
    if not verbs or verbs[0] >= at or verbs[-1] < rest:
        side = "before" if not verbs or verbs[0] >= at else "after"
        raise InputError(
            f"The words {side} the caret have no verb, so they cannot be a sentence. "
            "Try another word, or start a list here."
        )
    subject, name = outline.subject(root), None
    if subject is not None and root < at and outline.tokens[rest].tag in FINITE:
        name = name_again(outline, subject, outline.verb_group(root)[0])
    return split(outline, "caret", "caret", at, rest, name or "")


def _lists_from(outline: Outline, at: int) -> Iterator[tuple[int, ...]]:
    """The later items of every reading, and failing those the parts between the next commas."""
    parted = [
        start
        for place in outline.places
        if place > at
        and (outline.words[place] in CONJUNCTIONS or outline.words[place] in (",", ";"))
        and (start := after_joiner(outline, place)) < outline.end
    ]
    parted = list(dict.fromkeys(parted))
    joined = [n for n, start in enumerate(parted) if outline.word(start - 1) in CONJUNCTIONS]
    options = [
        starts[1:] for _, starts in readings(outline) if starts[0] >= at - 1 or starts[1] > at
    ]
    for later in (*options, tuple(parted[: joined[0] + 1] if joined else parted)):
        if later and item_stop(outline, later[0]) > at and (joined or len(later) > 1):
            yield (at, *later)


def _fit(outline: Outline, starts: tuple[int, ...]) -> tuple[bool, bool, int]:
    """The author's labels win, then items that the parse joins to the first, then more items."""
    first = outline.top(starts[0], item_stop(outline, starts[1]))
    joined = [outline.tokens[outline.top(start, outline.end)].head for start in starts[1:]]
    labelled = all(")" in outline.words[start + 1 : start + 3] for start in starts)
    return labelled, joined[0] == first, len(starts) - starts[1] * (joined[0] != first)


def _list_stop(outline: Outline, starts: tuple[int, ...]) -> int:
    """The sentence's end, unless its main clause is still to come."""
    if outline.sentence.root < starts[-1]:
        return outline.end
    return outline.before_separators(outline.right_edge(outline.top(starts[-1], outline.end)))


def _suggestion(outline: Outline, proposal: Proposal) -> Suggestion:
    if not keeps_objects(outline, proposal):
        raise InputError("A note, image or field is in the way. Try the next word.")
    return Suggestion(proposal.rewrite(outline.sentence), 1.0, proposal.edits, proposal.label)
