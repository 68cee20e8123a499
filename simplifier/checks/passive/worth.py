"""Which passives an editor would touch, and which of those can safely be turned round."""

import re

from simplifier.checks.agreement import tag_at, word_at
from simplifier.checks.passive.clauses import CLAUSES, RELATIVES, SCOPED, SHORT, Clause
from simplifier.checks.rewriting import span_of, text_of
from simplifier.formats.blocks import OBJECT
from simplifier.lexicon.word_classes import word_class

LONGEST_PATIENT = 14
LONGEST_MID_CLAUSE = 9
QUANTIFIED = frozenset("all each every both some many either".split())
FLOATING = frozenset("all both each so either best well better as".split())
UNFINISHED = (":", "—", "–", "-", "(", "/", "and", "or", "")
NOMINAL = ("NOUN", "PROPN", "PRON", "DET", "NUM", "ADJ")
HEADING = re.compile(r"[A-Z]{3} [A-Z]{3}|(?<![a-z] )\b\d+\.\d* [A-Z]|:")
"""A heading that has run into the subject."""


def is_worth_changing(clause: Clause) -> bool:
    """A participle that tells a state, or whose doer is beside the point, is best left."""
    sentence = clause.sentence
    words = {word_at(sentence, at) for at in clause.verbs}
    if words & word_class("never-active"):
        return False
    if clause.agent is not None:
        return True
    if words & word_class("states") or clause.is_relative:
        return False
    complements = sentence.children(clause.verbs[-1], "xcomp")
    return not (complements and words & word_class("states-with-complements"))


def can_turn(clause: Clause) -> bool:
    """Whether the subject can stand after the verb, and leave the sentence clear and the same."""
    sentence, patient = clause.sentence, clause.patient
    if _shifts_scope(clause) or _dangles(clause):
        return False
    if clause.is_question and not (sentence.text.endswith("?") and len(patient) <= SHORT):
        return False
    if clause.is_relative:
        return text_of(sentence, patient) in RELATIVES and not _complements(clause)
    if word_at(sentence, clause.predicate.stop) in UNFINISHED:
        return False
    if clause.is_impersonal:
        return not sentence.children(clause.verb, "xcomp")
    return _is_noun_phrase(clause) and _is_light_enough(clause)


def _shifts_scope(clause: Clause) -> bool:
    words = [word_at(clause.sentence, at) for at in clause.patient]
    helpers = {word_at(clause.sentence, at) for at in clause.helpers}
    negated = helpers & {"not", "n't", "never"}
    return bool(SCOPED & set(words) or helpers & FLOATING or (negated and words[0] in QUANTIFIED))


def _is_noun_phrase(clause: Clause) -> bool:
    """Whether the subject is whole, and is not a word that only holds a place."""
    sentence, patient = clause.sentence, clause.patient
    start = span_of(sentence, patient).start
    if sentence.source[max(0, start - 2) : start].rstrip().endswith(OBJECT):
        return False
    if any(
        tag_at(sentence, at).startswith(("W", "EX", "-", ",")) for at in (patient[0], patient[-1])
    ):
        return False
    text, following = text_of(sentence, patient), word_at(sentence, clause.stop)
    return (
        sentence.tokens[clause.subject].pos in NOMINAL
        and text.lower() != "there"
        and not HEADING.search(text)
        and (text.lower(), following) != ("it", "for")
        and word_at(sentence, patient.start - 1) not in ("as", "than")
    )


def _is_light_enough(clause: Clause) -> bool:
    """A long object buries whatever comes after it."""
    sentence, patient = clause.sentence, clause.patient
    last = clause.by in (None, clause.predicate.stop)
    if last and word_at(sentence, clause.stop) in (".", ";", "?", ""):
        return len(patient) <= LONGEST_PATIENT
    heavy = any(sentence.tokens[at].relation in CLAUSES for at in patient)
    return not heavy and len(patient) <= (SHORT if _complements(clause) else LONGEST_MID_CLAUSE)


def _complements(clause: Clause) -> list[int]:
    return [
        at
        for verb in clause.verbs
        for at in clause.sentence.children(verb, "xcomp", "obj", "ccomp")
    ]


def _dangles(clause: Clause) -> bool:
    """A clause such as "once approved" leans on the subject, and would lose it."""
    sentence = clause.sentence
    return any(
        not sentence.children(at, "nsubj", "nsubj:pass", "expl", "csubj")
        and (
            at < clause.verb
            or (tag_at(sentence, at) == "VBN" and word_at(sentence, at - 1) != "as")
        )
        and word_at(sentence, at) not in ("necessary", "possible", "applicable", "appropriate")
        for at in sentence.children(clause.verb, "advcl")
    )
