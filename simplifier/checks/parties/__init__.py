"""Call a party "we" or "you" throughout, with verbs and later pronouns agreeing."""

import re
from collections.abc import Iterator, Mapping

from simplifier.checks.agreement import (
    AUXILIARIES,
    SUBJECTS,
    conjugate,
    sharing,
    tag_at,
    verb_at,
    word_at,
)
from simplifier.checks.parties.mentions import Mention, later_pronouns, mentions
from simplifier.checks.rewriting import opens, span_of
from simplifier.errors import InputError
from simplifier.findings import Suggestion
from simplifier.formats.blocks import OBJECT
from simplifier.text.edits import Edit
from simplifier.text.tokens import Sentence

FORMS = {
    "we": {"subject": "we", "object": "us", "own": "our", "owned": "ours", "self": "ourselves"},
    "you": {"subject": "you", "object": "you", "own": "your", "owned": "yours", "self": "yourself"},
}
ARTICLES = {"we": ("the",), "you": ("the", "a", "an", "each", "every")}
CONFIDENCE = 0.9


def as_pronoun(sentence: Sentence, party: str, pronoun: str) -> list[Suggestion]:
    """A suggestion for each mention of the party, such as "the Council", that can be a pronoun.

    Their edits never overlap, so any of them may be applied together.
    """
    if pronoun not in FORMS:
        raise InputError("A party can be called “we” or “you”.")
    name = re.findall(r"[\w-]+|\S", party.lower())
    name = name[1:] if name and name[0] in ARTICLES["you"] else name
    if not any(word[0].isalnum() for word in name):
        raise InputError("Give the party's name as the document has it, such as “the Council”.")
    found = list(mentions(sentence, name, ARTICLES[pronoun]))
    ends = [*(mention.tokens.start for mention in found[1:]), len(sentence.tokens)]
    suggestions: list[Suggestion] = []
    taken: set[int] = set()
    for mention, until in zip(found, ends, strict=False):
        edits = list(dict.fromkeys(_edits(sentence, mention, until, FORMS[pronoun])))
        places = {at for edit in edits for at in range(edit.start, edit.end)}
        if (
            edits
            and taken.isdisjoint(places)
            and all(sentence.source[at] != OBJECT for at in places)
        ):
            taken |= places
            suggestions.append(Suggestion(edits[0].text, CONFIDENCE, tuple(sorted(edits))))
    return suggestions


def _edits(
    sentence: Sentence, mention: Mention, until: int, forms: Mapping[str, str]
) -> Iterator[Edit]:
    """The mention's edit, then those of its verbs and pronouns."""
    token = sentence.tokens[mention.head]
    role = sentence.tokens[token.head] if token.relation == "conj" else token
    alone = token is role and not sentence.children(mention.head, "conj")
    if mention.owns:
        last = word_at(sentence, mention.tokens.stop) in ("", ".", ",", ";")
        yield _edit(sentence, mention.tokens, forms["owned" if last else "own"])
    elif token.relation == "nmod" and word_at(sentence, mention.tokens.start - 1) == "of":
        yield from _possessed(sentence, mention, forms["own"]) if alone else ()
    elif role.relation not in SUBJECTS or not _is_finite(sentence, role.head):
        yield _edit(sentence, mention.tokens, forms["object"])
    else:
        yield _edit(sentence, mention.tokens, forms["subject"])
        if alone or word_at(sentence, mention.tokens.start - 1) == "or":
            yield from _agreeing(sentence, role.head)
        for tokens, case in later_pronouns(sentence, mention, until) if alone else ():
            yield _edit(sentence, tokens, forms[case])
            if case == "subject":
                yield from _agreeing(sentence, sentence.tokens[tokens.start].head)


def _possessed(sentence: Sentence, mention: Mention, possessive: str) -> Iterator[Edit]:
    """ "The income of the applicant" is "your income". "A friend of you" is not English."""
    noun = sentence.tokens[mention.head].head
    articles = [at for at in sentence.children(noun, "det") if word_at(sentence, at) == "the"]
    if articles and noun == mention.tokens.start - 2:
        yield _edit(sentence, range(articles[0], articles[0] + 1), possessive)
        yield Edit(sentence.tokens[noun].end, span_of(sentence, mention.tokens).end, "")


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


def _edit(sentence: Sentence, tokens: range, wording: str) -> Edit:
    span = span_of(sentence, tokens)
    if sentence.text.isupper():
        wording = wording.upper()
    elif opens(sentence, tokens.start):
        wording = wording.capitalize()
    return Edit(span.start, span.end, wording)
