"""Verbs that were turned into nouns: "make a payment", "by the removal of"."""

import re
from collections.abc import Iterator
from functools import cache

from simplifier.checks.agreement import conjugate, tag_at, word_at
from simplifier.checks.rewriting import text_of
from simplifier.checks.wordy.conditions import CONDITIONS, NOUN_STARTS
from simplifier.checks.wordy.remedies import Remedy, rows
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Sentence

MESSAGE = "The action is buried in a noun. Use the verb."
ENDS = frozenset(". , ; if when unless within before after until because without will may".split())
BEFORE_ACTIONS = ("for", "in", "by", "through", "of", "with", "from", "about")
"""After other prepositions, such as "before", a verb would need a subject."""
PARALLEL = re.compile(r"\b(?:and|or) (?:\w+ )?the \w+ of\b")
GOVERNING = {
    "in": "assist help aid participate involve engage use role step delay interest effective",
    "with": "assist help associate deal charge task concern",
    "of": "purpose cost process method means way task course risk",
    "from": "refrain prohibit prevent",
}
"""With these prepositions, only these words take a verb as well as they take a noun."""
TAKE_FOR = frozenset(
    "account allow application apply ask call make mandate pay provide request wait".split()
)
"""After these, "for" needs a noun."""


def buried_verbs(sentence: Sentence) -> Iterator[Remedy]:
    for noun, token in enumerate(sentence.tokens):
        if token.relation != "obj" or token.head > noun or not token.text.islower():
            continue
        verb = token.head
        particle = word_at(sentence, verb + 1) == "out"
        light = sentence.tokens[verb].lemma + " out" * particle
        if not (entry := _buried().get((light, token.lemma))):
            continue
        between = [word_at(sentence, at) for at in range(verb + 1 + particle, noun)]
        if between not in ([], ["a"], ["an"]) or not CONDITIONS["verb"](
            sentence, range(verb, noun)
        ):
            continue
        if sentence.children(noun, "conj", "acl:relcl", "appos") or _shares_object(sentence, verb):
            continue
        if _needs_noun(sentence, verb, noun):
            continue
        plain, links = entry
        if (stop := _linked(sentence, noun, links)) is not None:
            tag = tag_at(sentence, verb)
            wording = conjugate(plain, tag, "singular" if tag == "VBZ" else "plural")
            yield Remedy(range(verb, stop), MESSAGE, [[wording]])


def buried_actions(sentence: Sentence) -> Iterator[Remedy]:
    words = sentence.words
    for noun in range(2, len(words) - 2):
        if words[noun - 1] != "the" or words[noun + 1] != "of" or words[noun] not in _actions():
            continue
        token, place = sentence.tokens[noun], range(noun - 1, noun + 2)
        if words[noun - 2] not in BEFORE_ACTIONS or not text_of(sentence, place).islower():
            continue
        alone = len(sentence.children(noun, "nmod")) == 1 and token.relation in ("obl", "nmod")
        if not alone or sentence.children(noun, "conj", "acl", "acl:relcl", "appos"):
            continue
        governors = GOVERNING.get(words[noun - 2])
        if governors and sentence.tokens[token.head].lemma not in governors.split():
            continue
        if sentence.tokens[token.head].lemma in TAKE_FOR:
            continue
        if words[noun - 2] == "through" and sentence.tokens[token.head].pos != "VERB":
            continue
        if PARALLEL.search(sentence.source, token.end, sentence.end):
            continue
        inside = {words[at] for at in sentence.subtree(noun) if at > noun}
        if tag_at(sentence, noun + 2).startswith(NOUN_STARTS) and "by" not in inside:
            verb = inflect(_actions()[words[noun]], "VBG")
            if words[noun - 2] == "through":
                place, verb = range(noun - 2, place.stop), f"by {verb}"
            yield Remedy(place, MESSAGE, [[verb]])


def _linked(sentence: Sentence, noun: int, links: list[str]) -> int | None:
    """Where the replaced words stop, if the plain verb can take what follows the noun."""
    word, following = word_at(sentence, noun + 1), tag_at(sentence, noun + 2)
    if word == "to" and following in ("VB", "RB"):
        return noun + 1 if "to+" in links and tag_at(sentence, noun) == "NN" else None
    if f"{word}>" in links:
        return noun + 2 if CONDITIONS[">noun"](sentence, range(noun, noun + 2)) else None
    if word == "that" and following.startswith(("VB", "MD")):
        return None
    return noun + 1 if word in links or ("-" in links and word in ENDS) else None


def _needs_noun(sentence: Sentence, verb: int, noun: int) -> bool:
    """As in "make a summary of it available", or "submit an application to us containing"."""
    described = any(tag_at(sentence, at) == "JJ" for at in sentence.children(verb, "xcomp"))
    return described or not {"containing", "accompanied"}.isdisjoint(sentence.words[noun:])


def _shares_object(sentence: Sentence, verb: int) -> bool:
    """As in "accept or make payments"."""
    return word_at(sentence, verb - 1) in ("and", "or", ",", "/") and tag_at(
        sentence, verb - 2
    ).startswith("VB")


@cache
def _buried() -> dict[tuple[str, str], tuple[str, list[str]]]:
    return {
        (light, noun): (plain, links.split())
        for noun, lights, plain, links in rows("buried_verbs")
        for light in lights.split(", ")
    }


@cache
def _actions() -> dict[str, str]:
    return {row[0]: row[1] for row in rows("actions")}
