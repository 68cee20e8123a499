"""Find where a sentence names a party, and the later pronouns that mean it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from simplifier.checks.agreement import tag_at, verb_at, word_at
from simplifier.lexicon.word_classes import word_class
from simplifier.text.tokens import Sentence

DEFINING = re.compile(
    r"""[\"”’'](?!s\b| \w)|[\"”’']?,? (?:means|shall mean|refers to|is defined)\b"""
    r"""| \((?:the |hereinafter)?[\"“‘]"""
)
PARTS = ("compound", "flat", "amod", "appos", "root")
"""A noun in one of these relations is part of a longer name, or stands as a heading."""
MODIFIERS = ("amod", "compound", "flat", "nummod", "acl", "acl:relcl", "nmod:poss", "det", "cop")
CORE = ("nsubj", "nsubj:pass", "obj", "iobj", "obl:agent")
CASES = {
    word: case
    for case, words in {
        "subject": "he she they it",
        "object": "him them",
        "own": "his her their its",
        "self": "himself herself themselves themself itself",
    }.items()
    for word in words.split()
}


@dataclass(frozen=True, slots=True)
class Mention:
    """``tokens`` take in the article and any "'s"."""

    tokens: range
    head: int
    owns: bool


def mentions(sentence: Sentence, name: Sequence[str], articles: Sequence[str]) -> Iterator[Mention]:
    """Each use of the name as a whole noun phrase."""
    words = sentence.words
    for first in range(len(words) - len(name) + 1):
        place = range(first, first + len(name))
        if words[first : place.stop] != name:
            continue
        head = max(at for at in place if sentence.tokens[at].head not in place)
        owns = tag_at(sentence, place.stop) == "POS"
        start = first - (word_at(sentence, first - 1) in articles)
        mention = Mention(range(start, place.stop + owns), head, owns)
        defined = DEFINING.match(sentence.source, sentence.tokens[place[-1]].end)
        if not defined and _is_whole(sentence, mention, has_article=start < first):
            yield mention


def later_pronouns(sentence: Sentence, mention: Mention, until: int) -> Iterator[tuple[range, str]]:
    """Those that can only mean the party, each with its case. "His or her" is one."""
    things = plurals = people = False
    at = mention.tokens.stop
    while at < until:
        token, word, stop = sentence.tokens[at], word_at(sentence, at), at + 1
        if token.pos in ("NOUN", "PROPN") and not sentence.children(at, "cop"):
            core = token.relation in CORE
            things |= token.relation != "compound"
            plurals |= core and token.tag.endswith("S")
            people |= (core and token.pos == "PROPN") or token.lemma in word_class("parties")
        elif (case := CASES.get(word)) and token.relation != "expl":
            if word_at(sentence, at + 1) in ("or", "/") and word_at(sentence, at + 2) in CASES:
                stop = at + 3
            elif word == "her" and token.tag == "PRP":
                case = "object"
            clause = sentence.tokens[token.head]
            parallel = (
                clause.relation == "conj" and clause.head == sentence.tokens[mention.head].head
            )
            things = things and not (
                parallel and token.relation == "nsubj" and clause.pos == "VERB"
            )
            rivals = people or (word == "it" and things) or (word in ("they", "them") and plurals)
            empty = word == "it" and (
                token.relation != "nsubj" or verb_at(sentence, min(stop, until - 1)) == "be"
            )
            # In "the tenant pays him", he is someone else.
            other = case == "object" and token.head == sentence.tokens[mention.head].head
            if not (rivals or empty or other):
                yield range(at, stop), case
        at = stop


def _is_whole(sentence: Sentence, mention: Mention, has_article: bool) -> bool:
    token = sentence.tokens[mention.head]
    if token.pos not in ("NOUN", "PROPN") or token.relation in PARTS:
        return False
    if token.tag == "NNS" and word_at(sentence, mention.tokens.start) in ("a", "an"):
        return False
    if not has_article and token.text.islower() and token.tag == "NN":
        return False
    if word_at(sentence, mention.tokens.start - 1) == "as" and has_article:
        return word_at(sentence, mention.tokens.start) == "the"
    outside = [at for at in sentence.children(mention.head) if at not in mention.tokens]
    return not any(_narrows(sentence, at, has_article) for at in outside)


def _narrows(sentence: Sentence, at: int, has_article: bool) -> bool:
    """As "of Europe", "lead" and "who applies" do, and "or agent" where it shares the article."""
    token = sentence.tokens[at]
    if token.relation == "nmod":
        return word_at(sentence, sentence.subtree(at).start) in ("of", "for", "with")
    if token.relation == "conj":
        return has_article and token.pos == "NOUN" and not sentence.children(at, "det", "nmod:poss")
    return token.relation in MODIFIERS
