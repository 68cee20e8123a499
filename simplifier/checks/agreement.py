"""Make verbs and pronouns agree with a subject."""

from typing import Literal

from simplifier.lexicon.word_classes import word_class
from simplifier.text.inflection import inflect
from simplifier.text.tokens import Sentence

Person = Literal["I", "singular", "plural"]
"""As verbs see it, so "you" is plural."""

SUBJECTS = ("nsubj", "nsubj:pass", "nsubj:outer", "csubj", "csubj:pass", "expl")
AUXILIARIES = ("aux", "aux:pass", "cop")
OBJECT_CASE = {"i": "me", "we": "us", "he": "him", "she": "her", "they": "them"}
SUBJECT_CASE = {"me": "I", "us": "we", "him": "he", "her": "she", "them": "they"}
PLURALS = frozenset(
    """we us you they them these those both several many few others people police staff personnel
    most some all two three four five six""".split()
)
GROUPS = frozenset("number majority variety range lot".split())
IRREGULAR = {
    ("be", "VBD"): {"I": "was", "singular": "was", "plural": "were"},
    ("be", "VBZ"): {"I": "am", "singular": "is", "plural": "are"},
    ("have", "VBZ"): {"I": "have", "singular": "has", "plural": "have"},
    ("do", "VBZ"): {"I": "do", "singular": "does", "plural": "do"},
}
CLITICS = {"'re": "be", "'m": "be", "'ve": "have", "'ll": "will", "wo": "will", "ca": "can"}


def word_at(sentence: Sentence, at: int) -> str:
    """In lower case, with a straight apostrophe. Empty outside the sentence."""
    inside = 0 <= at < len(sentence.tokens)
    return sentence.tokens[at].lower.replace("’", "'") if inside else ""


def tag_at(sentence: Sentence, at: int) -> str:
    return sentence.tokens[at].tag if 0 <= at < len(sentence.tokens) else ""


def verb_at(sentence: Sentence, at: int) -> str:
    """A verb's base form, with contractions spelled out."""
    word = word_at(sentence, at)
    return CLITICS.get(word) or ("be" if word == "'s" else sentence.tokens[at].lemma)


def conjugate(verb: str, tag: str, person: Person) -> str:
    """Give a phrase that starts with a base form the tense of a tag, for that subject."""
    head, space, rest = verb.partition(" ")
    tense = "VBZ" if tag == "VBP" else tag
    if forms := IRREGULAR.get((head, tense)):
        return forms[person] + space + rest
    plain = tag in ("VB", "MD") or (tense == "VBZ" and person != "singular")
    return verb if plain else inflect(head, tense) + space + rest


def person_of(sentence: Sentence, noun: int) -> Person:
    """Of a noun phrase, by its head."""
    if word_at(sentence, sentence.subtree(noun).start) == "both":
        return "plural"
    if others := sentence.children(noun, "conj"):
        if any(word_at(sentence, at) == "and" for at in sentence.children(others[-1], "cc")):
            return "plural"
        noun = others[-1]
    word = word_at(sentence, noun)
    if word in ("i", "me"):
        return "I"
    counted = (
        word in GROUPS and sentence.children(noun, "nmod") and word_at(sentence, noun - 1) == "a"
    )
    plural = word in PLURALS or counted or sentence.tokens[noun].tag in ("NNS", "NNPS")
    return "plural" if plural else "singular"


def subject_of(sentence: Sentence, verb: int) -> int | None:
    """A verb's own subject, or that of the verb that it is joined to."""
    if subjects := sentence.children(verb, *SUBJECTS):
        return subjects[-1]
    token = sentence.tokens[verb]
    return subject_of(sentence, token.head) if token.relation == "conj" else None


def is_party(sentence: Sentence, at: int) -> bool:
    """Whether a noun or pronoun names someone who can act on purpose."""
    token = sentence.tokens[at]
    if token.lower in (
        "i",
        "me",
        "you",
        "we",
        "us",
        "he",
        "him",
        "she",
        "her",
    ) or token.lemma in word_class("parties"):
        return True
    return token.pos == "PROPN" and token.lower.rstrip("s") not in word_class("instruments")


def sharing(sentence: Sentence, verb: int) -> list[int]:
    """The later verbs that are joined to this one and have no subject of their own."""
    joined = sentence.children(verb, "conj")
    return [at for at in joined if not sentence.children(at, *SUBJECTS)]
