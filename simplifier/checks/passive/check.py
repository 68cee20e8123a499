"""Passive clauses. Where the agent is missing there is no suggestion: ask who acts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from simplifier.checks.agreement import PLURALS, Person, person_of, word_at
from simplifier.checks.passages import Check, Passage
from simplifier.checks.passive.active import active, agent_as_subject
from simplifier.checks.passive.agents import agent_can_lead, has_agent
from simplifier.checks.passive.clauses import Clause, passive_clause
from simplifier.checks.passive.worth import can_turn, is_worth_changing
from simplifier.checks.rewriting import span_of, text_of
from simplifier.errors import InputError
from simplifier.findings import Finding, Suggestion
from simplifier.formats.blocks import OBJECT, Mark, printable
from simplifier.models.manifest import ModelFiles
from simplifier.text.edits import Span
from simplifier.text.function_words import FUNCTION_WORDS
from simplifier.text.inflection import known_lemmas, lemma_of
from simplifier.text.tokens import Sentence

AGENT_LAST = "This is passive. It is more direct to start with who or what acts."
NO_AGENT = "This is passive, and does not say who acts."
LONGEST_ACTOR = 100


def load(files: ModelFiles) -> Check:
    return lambda passages: map(_findings, passages)


def with_actor(
    sentence: Sentence, offset: int, actor: str, marks: Sequence[Mark] = ()
) -> Suggestion:
    """Make active the passive at an offset in the block. ``actor`` is "we", "you" or a name."""
    actor = " ".join(printable(actor).replace(OBJECT, " ").split())
    if not re.search(r"\w", actor) or len(actor) > LONGEST_ACTOR:
        raise InputError(f"Say who acts: “we”, “you”, or a name of up to {LONGEST_ACTOR} letters.")
    for clause in reversed(list(_clauses(sentence))):  # One may stand inside another's agent.
        span = span_of(sentence, _flagged(clause))
        if span.start <= offset <= span.end:
            return _with_actor(clause, actor, marks)
    raise InputError("There is no passive here that can be made active. Rewrite it by hand.")


def _findings(passage: Passage) -> Iterator[Finding]:
    marks = passage.block.marks
    for sentence in passage.sentences:
        free = 0
        for clause in _clauses(sentence):
            flagged = _flagged(clause)
            if flagged.start < free or not is_worth_changing(clause):
                continue
            if clause.agent is not None:
                actor, person = agent_as_subject(clause), person_of(sentence, clause.agent)
                built = agent_can_lead(clause) and active(clause, actor, person, marks)
                suggestions, message = (built,) if built else (), AGENT_LAST
            else:
                built = active(clause, ["we"], "plural", marks)
                suggestions, message = (), NO_AGENT
            if built:
                span, free = span_of(sentence, flagged), flagged.stop
                yield Finding(
                    span.start,
                    span.end,
                    text_of(sentence, flagged),
                    suggestions=suggestions,
                    message=message,
                    context=Span(sentence.start, sentence.end),
                )


def _clauses(sentence: Sentence) -> Iterator[Clause]:
    verbs = dict.fromkeys(t.head for t in sentence.tokens if t.relation == "aux:pass")
    for clause in filter(None, (passive_clause(sentence, verb) for verb in verbs)):
        clause = clause if has_agent(clause) else replace(clause, agent=None, by=None)
        if can_turn(clause):
            yield clause


def _flagged(clause: Clause) -> range:
    """From "be" to the agent. A contraction, as in "you're", takes in its whole word."""
    first = clause.be - word_at(clause.sentence, clause.be).startswith("'")
    return range(first, clause.stop)


def _with_actor(clause: Clause, actor: str, marks: Sequence[Mark]) -> Suggestion:
    if clause.agent is not None:
        raise InputError(f"This already says who acts: “{text_of(clause.sentence, clause.actor)}”.")
    if word_at(clause.sentence, clause.subject) == actor.lower():
        raise InputError(f"Here it is done to “{actor}”, so someone else must act. Say who.")
    first = actor.split()[0].lower()
    if first in FUNCTION_WORDS and actor.split()[0] not in ("IT", "US", "WHO"):
        actor = first + actor[len(first) :]
    if suggestion := active(clause, ["I" if actor == "i" else actor], _person(actor), marks):
        return suggestion
    raise InputError("Making this active would lose a link or an object. Rewrite it by hand.")


def _person(actor: str) -> Person:
    """Of a name that was typed, and so has no parse."""
    words = re.split(r" (?:of|for|at|in) ", actor.lower())[0].split()
    head = words[-1]
    plural = "NOUN" in known_lemmas(head) and lemma_of(head, "NOUN") != head
    return (
        "I"
        if head == "i"
        else "plural"
        if plural or head in PLURALS or "and" in words
        else "singular"
    )
