"""Find a passive clause's parts, where the parse leaves no doubt of them."""

from dataclasses import dataclass

from simplifier.checks.agreement import SUBJECTS, tag_at, verb_at, word_at
from simplifier.text.tokens import Sentence

RELATIVES = ("that", "which")
SCOPED = frozenset("no none neither nothing nobody only few not nor".split())
"""Words whose reach depends on where they stand."""
CLAUSES = ("acl", "acl:relcl", "advcl", "advcl:relcl", "parataxis", "appos")
SHORT = 4
GOVERNORS = ("need", "have")
STRANDED = frozenset("to with on upon for of at into".split())


@dataclass(frozen=True, slots=True)
class Clause:
    """``helpers`` are the auxiliaries, negations and adverbs, the last auxiliary being "be".

    ``verbs`` has each participle that the clause joins, and ``predicate`` runs from the first to
    the last with its particle. ``agent`` is the head of the phrase after ``by``.
    """

    sentence: Sentence
    subject: int
    patient: range
    helpers: tuple[int, ...]
    verbs: tuple[int, ...]
    predicate: range
    agent: int | None
    by: int | None

    @property
    def verb(self) -> int:
        return self.verbs[0]

    @property
    def be(self) -> int:
        return self.sentence.children(self.verb, "aux:pass")[-1]

    @property
    def stop(self) -> int:
        """Where the verb and its agent end."""
        return max(self.predicate.stop, self.actor.stop)

    @property
    def is_question(self) -> bool:
        return self.helpers[0] < self.patient.start

    @property
    def is_relative(self) -> bool:
        return self.sentence.tokens[self.subject].tag in ("WDT", "WP")

    @property
    def is_impersonal(self) -> bool:
        """As in "it is agreed that"."""
        return word_at(self.sentence, self.subject) == "it" and (
            self.sentence.tokens[self.subject].relation == "expl"
            or word_at(self.sentence, self.stop) == "that"
        )

    @property
    def actor(self) -> range:
        """The agent's words, without "by"."""
        if self.agent is None or self.by is None:
            return range(0)
        return _unpunctuated(
            self.sentence, range(self.by + 1, self.sentence.subtree(self.agent).stop)
        )


def passive_clause(sentence: Sentence, verb: int) -> Clause | None:
    """The clause of a participle, if its subject and auxiliaries stand together before it."""
    tokens = sentence.tokens
    passives = sentence.children(verb, "aux:pass") if tokens[verb].tag == "VBN" else []
    if not passives or verb_at(sentence, passives[-1]) != "be":
        return None
    head = verb
    if tokens[verb].relation == "xcomp" and tokens[tokens[verb].head].lemma in GOVERNORS:
        head = tokens[verb].head
    subjects = [at for at in sentence.children(head, *SUBJECTS) if at < head]
    if len(subjects) != 1 or tokens[subjects[0]].relation.startswith("csubj"):
        return None
    patient = sentence.subtree(subjects[0])
    inverted = [at for at in sentence.children(head, "aux", "aux:pass") if at < patient.start]
    helpers = (
        *range(min(inverted, default=patient.start), patient.start),
        *range(patient.stop, verb),
    )
    if not all(_helps(sentence, at, head, verb) for at in helpers):
        return None
    verbs = _joined(sentence, verb)
    others = set(sentence.children(verb, "conj") + sentence.children(head, "conj")) - set(verbs)
    if any(not sentence.children(at, *SUBJECTS) for at in others):
        return None
    stop = verbs[-1] + 1
    if stop < len(tokens) and (
        tokens[stop].relation == "compound:prt" or _is_stranded(sentence, stop)
    ):
        stop += 1
    agents = [
        (at, by)
        for each in verbs
        for at in sentence.children(each, "obl:agent", "obl")
        for by in sentence.children(at, "case")[-1:]
        if word_at(sentence, by) == "by" and by >= stop
    ]
    agent, by = min(agents) if agents else (None, None)
    return Clause(sentence, subjects[0], patient, helpers, verbs, range(verb, stop), agent, by)


def _helps(sentence: Sentence, at: int, head: int, verb: int) -> bool:
    token = sentence.tokens[at]
    helping = token.relation in ("aux", "aux:pass", "advmod") and token.head in (head, verb)
    return helping or at == head or (head != verb and at == head + 1 and token.tag == "TO")


def _joined(sentence: Sentence, verb: int) -> tuple[int, ...]:
    """The participles of "signed, dated and returned"."""
    verbs = [verb]
    for at in sentence.children(verb, "conj"):
        between = {word_at(sentence, each) for each in range(verbs[-1] + 1, at)}
        if tag_at(sentence, at) == "VBN" and between <= {",", "and", "or"}:
            verbs.append(at)
    return tuple(verbs)


def _is_stranded(sentence: Sentence, at: int) -> bool:
    """As in "dealt with by us"."""
    return word_at(sentence, at) in STRANDED and tag_at(sentence, at + 1) in ("IN", ".", ",")


def _unpunctuated(sentence: Sentence, tokens: range) -> range:
    while tokens and word_at(sentence, tokens[-1]) in (",", ";", ".", ":"):
        tokens = tokens[:-1]
    return tokens
