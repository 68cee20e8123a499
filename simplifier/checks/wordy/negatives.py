"""Two negatives that make a positive."""

from collections.abc import Iterator

from simplifier.checks.agreement import sharing, tag_at, verb_at, word_at
from simplifier.checks.rewriting import Piece
from simplifier.checks.wordy.remedies import Remedy
from simplifier.lexicon.word_classes import word_class
from simplifier.text.tokens import Sentence

MESSAGE = "Two negatives are hard to follow. Say what is so."
POSITIVES = {"unusual": "common", "uncommon": "common", "infrequent": "frequent"}
HEDGES = frozenset(
    """unreasonable unimportant unaware unfamiliar unlawful unlike dissimilar insignificant
    inconsistent incompatible inconsiderable infrequently insubstantial impossible
    illegal""".split()
)
"""After "not", these say less than their opposites do, so the editor chooses the words."""
ALLOWING = {
    "will": "will",
    "can": "can",
    "may": "may",
    "shall": "may",
    "must": "may",
    "should": "should",
}
NEEDS_NEGATION = frozenset(
    "any anyone anything ever or nor either yet until , ; and all both required".split()
)
LONGEST_CLAUSE = 9


def double_negatives(sentence: Sentence) -> Iterator[Remedy]:
    for at in range(1, len(sentence.tokens) - 1):
        word, following = word_at(sentence, at), word_at(sentence, at + 1)
        if word == "not" and (following in POSITIVES or following in HEDGES):
            if verb_at(sentence, at - 1) == "be" and not sentence.children(at + 1, "conj"):
                wordings = [[POSITIVES[following]]] if following in POSITIVES else []
                yield Remedy(range(at, at + 2), MESSAGE, wordings)
        elif word in ("not", "n't") and (remedy := _not_unless(sentence, at)):
            yield remedy


def _not_unless(sentence: Sentence, negation: int) -> Remedy | None:
    """ "We will not pay unless you ask" → "We will pay only if you ask"."""
    verb, words = sentence.tokens[negation].head, sentence.words
    modal = ALLOWING.get(verb_at(sentence, negation - 1))
    if not modal or tag_at(sentence, negation - 1) != "MD" or "unless" not in words[negation:]:
        return None
    unless = words.index("unless", negation)
    clause = sentence.tokens[unless].head
    if sentence.tokens[clause].head != verb or unless - negation > LONGEST_CLAUSE:
        return None
    kept = range(negation + 1, unless - (words[unless - 1] == ","))
    whole = (
        sentence.children(clause, "nsubj", "nsubj:pass", "expl")
        and "otherwise" not in words[unless:]
    )
    if not whole or sharing(sentence, verb) or words[unless + 1] in ("and", "or", ":", "—"):
        return None
    if words[negation - 1] == "shall" and words[verb] in word_class("shall-be-states"):
        return None  # "Shall not be liable" forbids nothing, so "may" would be wrong.
    if NEEDS_NEGATION & {words[at] for at in kept} or "any" in words[:negation]:
        return None
    wording: list[Piece] = [modal, kept, "only if"]
    region = range(negation - 1, unless + 1)
    return Remedy(range(unless, unless + 1), MESSAGE, [wording], region)
