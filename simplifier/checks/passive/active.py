"""Build the active clause."""

from collections.abc import Iterator, Sequence

from simplifier.checks.agreement import (
    OBJECT_CASE,
    SUBJECT_CASE,
    Person,
    conjugate,
    tag_at,
    verb_at,
    word_at,
)
from simplifier.checks.passive.clauses import Clause
from simplifier.checks.rewriting import Piece, rewrite
from simplifier.findings import Suggestion
from simplifier.formats.blocks import Mark
from simplifier.text.inflection import lemma_of
from simplifier.text.tokens import Sentence

CONFIDENCE = 0.9
LABEL = "Make it active"
NEGATIONS = ("not", "n't")
FINITE = ("VBZ", "VBP", "VBD")


def active(
    clause: Clause, actor: Sequence[Piece], person: Person, marks: Sequence[Mark] = ()
) -> Suggestion | None:
    sentence = clause.sentence
    helpers, tag = _helpers(clause, person)
    verbs: list[Piece] = [
        conjugate(lemma_of(word_at(sentence, at), "VERB"), tag, person)
        if at in clause.verbs
        else range(at, at + 1)
        for at in clause.predicate
    ]
    patient = list(in_case(sentence, clause.patient, OBJECT_CASE))
    first, rest = (helpers[:1], helpers[1:]) if clause.is_question else ([], helpers)
    if clause.is_question and rest and rest[0] in ("n't", "n’t"):
        first, rest = helpers[:2], helpers[2:]
    pieces = [*first, *actor, *rest, *verbs]
    particle = sentence.tokens[clause.predicate[-1]].relation == "compound:prt"
    if clause.is_relative:
        pieces.insert(0, clause.patient)
    elif particle and tag_at(sentence, clause.subject) == "PRP":
        pieces[-1:-1] = patient
    elif not clause.is_impersonal:
        pieces += patient
    start = min(clause.helpers[0], clause.patient.start)
    stop = clause.predicate.stop
    if clause.by is not None:
        pieces.append(range(stop, clause.by))
        stop = clause.actor.stop
    return rewrite(sentence, range(start, stop), pieces, CONFIDENCE, marks, LABEL)


def in_case(sentence: Sentence, phrase: range, case: dict[str, str]) -> Iterator[Piece]:
    """A phrase, with the pronouns that head it or its conjuncts in that case."""
    start = phrase.start
    for at in phrase:
        token = sentence.tokens[at]
        heads = token.head not in phrase or token.relation == "conj"
        if heads and token.tag == "PRP" and (other := case.get(word_at(sentence, at))):
            yield from (range(start, at), other)
            start = at + 1
    yield range(start, phrase.stop)


def agent_as_subject(clause: Clause) -> list[Piece]:
    if word_at(clause.sentence, clause.actor.start) == "law" and len(clause.actor) == 1:
        return ["the law"]
    return list(in_case(clause.sentence, clause.actor, SUBJECT_CASE))


def _helpers(clause: Clause, person: Person) -> tuple[list[Piece], str]:
    """The auxiliaries and adverbs without "be", and the tag that the verb then takes."""
    sentence, be = clause.sentence, clause.be
    tag = tag_at(sentence, be)
    negated = any(word_at(sentence, at) in NEGATIONS for at in clause.helpers)
    pieces: list[Piece] = []
    for at in clause.helpers:
        token, word = sentence.tokens[at], word_at(sentence, at)
        if at == be:
            if tag in FINITE and (negated or clause.is_question):
                pieces.append(conjugate("do", tag, person))
                tag = "VB"
        elif token.tag in FINITE:
            verb = (
                "have"
                if word == "'s" and word_at(sentence, be) == "been"
                else verb_at(sentence, at)
            )
            pieces.append(conjugate(verb, token.tag, person))
        elif word in ("'ll", "'d"):
            pieces.append("will" if word == "'ll" else "would")
        elif word == "n't" and pieces and isinstance(pieces[-1], str):
            pieces.append(token.text)
        elif pieces and isinstance(last := pieces[-1], range) and last.stop == at:
            pieces[-1] = range(last.start, at + 1)
        else:
            pieces.append(range(at, at + 1))
    return pieces, tag
