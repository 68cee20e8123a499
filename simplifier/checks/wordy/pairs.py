"""Pairs of words: doublets that say one thing twice, and "and/or"."""

from collections.abc import Iterator
from functools import cache

from simplifier.checks.agreement import tag_at, word_at
from simplifier.checks.rewriting import Piece, text_of
from simplifier.checks.wordy.remedies import WITHHELD, Remedy, rows
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Sentence

TWICE = "These two words say much the same. One is enough."
PERHAPS_TWICE = "These two words overlap. Keep one, unless the difference matters here."
AND_OR = "“And/or” makes the reader work out the choices. Say “or”, or “or both”."
EITHER_WILL_DO = frozenset("if not no never without unless whether cannot".split())
"""After these, "or" already allows both."""
LONGEST_ALTERNATIVE = 6
"""In tokens, of which "and/or" is three."""


def doublets(sentence: Sentence) -> Iterator[Remedy]:
    tokens = sentence.tokens
    for at in range(1, len(tokens) - 1):
        if word_at(sentence, at) not in ("and", "or"):
            continue
        one, other, place = tokens[at - 1], tokens[at + 1], range(at - 1, at + 2)
        plain = _doublets().get(frozenset((one.lemma, other.lemma)))
        if not plain or one.tag != other.tag or not text_of(sentence, place)[1:].islower():
            continue
        in_list = one.relation == "conj" or len(sentence.children(at - 1, "conj")) > 1
        if in_list or other.head != at - 1 or tag_at(sentence, at + 2) == "POS":
            continue
        if one.tag == "NN" and one.relation.startswith("nsubj") and word_at(sentence, at) == "and":
            continue
        if plain == "change" and word_at(sentence, at + 2) == "of":
            continue
        if plain == WITHHELD:
            yield Remedy(place, PERHAPS_TWICE)
        else:
            inflects = one.pos in ("NOUN", "VERB")
            yield Remedy(place, TWICE, [[inflect(plain, one.tag) if inflects else plain]])


def and_or(sentence: Sentence) -> Iterator[Remedy]:
    words = sentence.words
    for at in range(1, len(words) - 1):
        size = 3 if words[at : at + 3] == ["and", "/", "or"] else int(words[at] == "and/or")
        if not size:
            continue
        place = range(at, at + size)
        second = max(sentence.tokens[each].head for each in place)
        if _either_will_do(sentence, at):
            yield Remedy(place, AND_OR, [["or"]])
        elif second >= place.stop and (stop := _end_of_pair(sentence, second)):
            both: list[Piece] = ["or", range(place.stop, stop), ", or both"]
            yield Remedy(place, AND_OR, [both], range(at, stop))
        else:
            yield Remedy(place, AND_OR)


def _either_will_do(sentence: Sentence, at: int) -> bool:
    for word in reversed(sentence.words[max(0, at - 12) : at]):
        if word in EITHER_WILL_DO or word in (",", ";", ":", "must", "shall", "will", "may"):
            return word in EITHER_WILL_DO
    return False


def _end_of_pair(sentence: Sentence, second: int) -> int | None:
    """Where the second of just two alternatives stops, if the sentence stops there too."""
    token, tokens = sentence.tokens[second], sentence.subtree(second)
    pair = token.relation == "conj" and sentence.children(token.head, "conj") == [second]
    pair = pair and not sentence.children(second, "case", "compound")
    ends = word_at(sentence, tokens.stop) in (".", ";", ")")
    return (
        tokens.stop
        if pair and ends and tokens[-1] == second and len(tokens) <= LONGEST_ALTERNATIVE
        else None
    )


@cache
def _doublets() -> dict[frozenset[str], str]:
    return {frozenset((one, other)): plain for one, other, plain in rows("doublets")}
