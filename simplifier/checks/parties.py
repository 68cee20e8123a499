"""Call a party "we" or "you" throughout, with verbs and later pronouns agreeing."""

import re
from collections.abc import Iterator, Sequence

from simplifier.checks.agreement import (
    AUXILIARIES,
    SUBJECTS,
    conjugate,
    sharing,
    tag_at,
    verb_at,
    word_at,
)
from simplifier.checks.rewriting import opens, span_of
from simplifier.errors import InputError
from simplifier.findings import Suggestion
from simplifier.formats.blocks import OBJECT
from simplifier.lexicon.word_classes import word_class
from simplifier.text.edits import Edit
from simplifier.text.tokens import Sentence

FORMS = {
    "we": {"subject": "we", "object": "us", "own": "our", "owned": "ours", "self": "ourselves"},
    "you": {"subject": "you", "object": "you", "own": "your", "owned": "yours", "self": "yourself"},
}
PRONOUNS = {
    "subject": "he she they it",
    "object": "him them",
    "own": "his her their its",
    "self": "himself herself themselves themself itself",
}
ARTICLES = ("the", "a", "an", "each", "every", "any")
DEFINING = re.compile(
    r"[\"”’']?\)|[\"”’']|,? (?:means|shall mean|refers to|is defined)\b| \((?:the |"
    r"hereinafter)?[\"“‘]?[A-Z]"
)
MODIFIERS = ("amod", "compound", "flat", "nummod", "appos", "acl", "acl:relcl", "nmod:poss")
CONFIDENCE = 0.9


def as_pronoun(sentence: Sentence, party: str, pronoun: str) -> list[Suggestion]:
    """A suggestion for each mention of the party, such as "the Council", that can be a pronoun.

    Their edits never overlap, so any of them may be applied together.
    """
    if pronoun not in FORMS:
        raise InputError("A party can be called “we” or “you”.")
    name = re.findall(r"[\w-]+|\S", party.lower())
    name = name[1:] if name and name[0] in ARTICLES else name
    if not any(word[0].isalnum() for word in name):
        raise InputError("Give the party's name as the document has it, such as “the Council”.")
    mentions = list(_mentions(sentence, name))
    suggestions, taken = [], set()
    for number, mention in enumerate(mentions):
        until = mentions[number + 1].start if mentions[number + 1 :] else len(sentence.tokens)
        first, *others = _changes(sentence, mention, until, FORMS[pronoun])
        edits = [first, *(edit for edit in others if edit.start not in taken)]
        taken |= {edit.start for edit in edits}
        if not any(OBJECT in sentence.source[edit.start : edit.end] for edit in edits):
            suggestions.append(Suggestion(first.text, CONFIDENCE, tuple(sorted(set(edits)))))
    return suggestions


def _mentions(sentence: Sentence, name: Sequence[str]) -> Iterator[range]:
    """Each use of the name as a whole noun phrase, with its article and any "'s"."""
    words = sentence.words
    for first in range(len(words) - len(name) + 1):
        place = range(first, first + len(name))
        if words[first : place.stop] != name:
            continue
        head = _head(sentence, place)
        token = sentence.tokens[head]
        start = first - (word_at(sentence, first - 1) in ARTICLES)
        below = [at for at in sentence.children(head) if at not in range(start, place.stop)]
        if token.pos not in ("NOUN", "PROPN") or token.relation in (
            "compound",
            "flat",
            "amod",
            "appos",
            "root",
        ):
            continue
        if any(_narrows(sentence, at) for at in below) or (
            DEFINING.match(sentence.source, sentence.tokens[place[-1]].end)
            and tag_at(sentence, place.stop) != "POS"
        ):
            continue
        if sentence.children(head, "cop") or (
            word_at(sentence, start - 1) == "as" and words[start] != "the"
        ):
            continue
        if start == first and token.text.islower() and token.tag == "NN":
            continue
        yield range(start, place.stop + (tag_at(sentence, place.stop) == "POS"))


def _head(sentence: Sentence, place: range) -> int:
    outer = [at for at in place if sentence.tokens[at].head not in place]
    return next(at for at in reversed(outer) if sentence.tokens[at].pos != "DET" or at == outer[0])


def _narrows(sentence: Sentence, at: int) -> bool:
    """As "of Europe", "lead" and "who applies" do."""
    relation = sentence.tokens[at].relation
    if relation == "nmod":
        return at < sentence.tokens[at].head or word_at(sentence, sentence.subtree(at).start) in (
            "of",
            "for",
        )
    return relation in (*MODIFIERS, "det", "det:predet")


def _changes(
    sentence: Sentence, mention: range, until: int, forms: dict[str, str]
) -> Iterator[Edit]:
    """The mention's edit, then those of its verbs and pronouns."""
    owns = tag_at(sentence, mention[-1]) == "POS"
    head = _head(sentence, mention[:-1] if owns else mention)
    token = sentence.tokens[head]
    role = sentence.tokens[token.head] if token.relation == "conj" else token
    if owns:
        alone = word_at(sentence, mention.stop) in ("", ".", ",", ";")
        yield _edit(sentence, mention, forms["owned" if alone else "own"])
        return
    if role.relation not in SUBJECTS or not _is_finite(sentence, role.head):
        yield _edit(sentence, mention, forms["object"])
        return
    yield _edit(sentence, mention, forms["subject"])
    others = sentence.children(head, "conj")
    if not others:
        yield from _agreeing(sentence, role.head)
    if not others and token.relation != "conj":
        yield from _later_pronouns(sentence, range(mention.stop, until), forms)


def _is_finite(sentence: Sentence, verb: int) -> bool:
    """ "For the Council to decide" takes "us"."""
    marks = {word_at(sentence, at) for at in sentence.children(verb, "mark")}
    helped = sentence.children(verb, *AUXILIARIES)
    return "to" not in marks and tag_at(sentence, helped[0] if helped else verb) != "VBG"


def _agreeing(sentence: Sentence, verb: int) -> Iterator[Edit]:
    for each in (verb, *sharing(sentence, verb)):
        at = min([each, *sentence.children(each, *AUXILIARIES)])
        if tag_at(sentence, at) == "VBZ" or word_at(sentence, at) == "was":
            wording = conjugate(verb_at(sentence, at), tag_at(sentence, at), "plural")
            if word_at(sentence, at)[0].isalpha():
                yield _edit(sentence, range(at, at + 1), wording)


def _later_pronouns(sentence: Sentence, later: range, forms: dict[str, str]) -> Iterator[Edit]:
    """Pronouns that can only mean the party, since no noun that could be meant comes between."""
    kinds = {word: kind for kind, words in PRONOUNS.items() for word in words.split()}
    rivals: set[str] = set()
    at = later.start
    while at < later.stop:
        token, word, stop = sentence.tokens[at], word_at(sentence, at), at + 1
        if token.pos in ("NOUN", "PROPN") and token.relation != "compound":
            person = token.pos == "PROPN" or token.lemma in word_class("parties")
            rivals |= {"they"} if token.tag.endswith("S") else {"it"}
            rivals |= {"he", "they", "its"} if person else set()
        elif (kind := kinds.get(word)) and token.relation != "expl":
            if word_at(sentence, at + 1) in ("or", "/") and word_at(sentence, at + 2) in kinds:
                stop = at + 3
            elif word == "her" and token.tag == "PRP":
                kind = "object"
            group = (
                "its" if word in ("its", "itself") else {"i": "it", "t": "they"}.get(word[0], "he")
            )
            empty = word == "it" and (token.relation == "obj" or verb_at(sentence, at + 1) == "be")
            if (
                group not in rivals
                and not empty
                and (kind != "object" or not _same_clause(sentence, at, later.start - 1))
            ):
                yield _edit(sentence, range(at, stop), forms[kind])
                if kind == "subject":
                    yield from _agreeing(sentence, token.head)
        at = stop


def _same_clause(sentence: Sentence, pronoun: int, mention: int) -> bool:
    """In "the tenant pays him", he is someone else."""
    return sentence.tokens[pronoun].head == sentence.tokens[mention].head


def _edit(sentence: Sentence, tokens: range, wording: str) -> Edit:
    span = span_of(sentence, tokens)
    if sentence.text.isupper():
        wording = wording.upper()
    elif opens(sentence, tokens.start):
        wording = wording.capitalize()
    return Edit(span.start, span.end, wording)
