"""Which passives an editor would touch, and which of those can safely be turned round."""

from simplifier.checks.agreement import tag_at, word_at
from simplifier.checks.passive.clauses import RELATIVES, Clause
from simplifier.checks.rewriting import span_of
from simplifier.formats.blocks import OBJECT
from simplifier.lexicon.word_classes import word_class

LONGEST_PATIENT = 14
LONGEST_PATIENT_MID_CLAUSE = 9
LONGEST_AGENT = 8
SHORT = 4
SCOPED = frozenset("no none neither nothing nobody only few not nor".split())
QUANTIFIED = frozenset("all each every both some many any either".split())
REFERRING = frozenset(
    """it its they them their he him his her such same that those itself themselves other
    another""".split()
)
CONTINUES_NOUN = frozenset(
    "of who whom whose which that ( / - – — : or and/or such including".split()
)
HOW_OFTEN = frozenset(
    "not n't never usually often always sometimes rarely mostly typically".split()
)
CLAUSES = ("acl", "acl:relcl", "advcl", "advcl:relcl", "parataxis", "appos")


def has_agent(clause: Clause) -> bool:
    """ "By" may also give a date, a means or a measure."""
    if clause.agent is None:
        return False
    token = clause.sentence.tokens[clause.agent]
    named = token.text.istitle() and token.lemma in ("notice", "agreement", "order")
    return named or not (
        token.pos in ("NUM", "VERB", "SYM") or {token.lower, token.lemma} & word_class("not-agents")
    )


def is_worth_changing(clause: Clause) -> bool:
    """A participle that tells a state, or whose doer is beside the point, is best left."""
    sentence = clause.sentence
    words = {word_at(sentence, at) for at in clause.verbs}
    if words & word_class("never-active"):
        return False
    if has_agent(clause):
        return True
    if words & word_class("states") or clause.is_relative:
        return False
    complements = sentence.children(clause.verbs[-1], "xcomp")
    return not (complements and words & word_class("states-with-complements"))


def can_turn(clause: Clause) -> bool:
    """Whether the subject can stand after the verb, and leave the sentence clear and the same."""
    sentence, patient, tokens = clause.sentence, clause.patient, clause.sentence.tokens
    words = [word_at(sentence, at) for at in patient]
    helpers = {word_at(sentence, at) for at in clause.helpers}
    span = span_of(sentence, patient)
    if sentence.source[: span.start].rstrip().endswith(OBJECT) or SCOPED & set(words):
        return False
    if helpers & {"not", "n't", "never"} and words[0] in QUANTIFIED - {"any"}:
        return False
    if helpers & {"all", "both", "each", "so", "either", "best", "well", "better", "as"}:
        return False
    if clause.is_question and (word_at(sentence, len(tokens) - 1) != "?" or len(patient) > SHORT):
        return False
    if clause.is_relative:
        return words[0] in RELATIVES and len(patient) == 1 and not _complements(clause)
    if any(tag_at(sentence, at).startswith("W") for at in (*patient[:1], patient[-1])):
        return False
    if (
        words == ["it"]
        and word_at(sentence, max(clause.actor.stop, clause.predicate.stop)) == "for"
    ):
        return False
    if tokens[clause.subject].pos == "VERB" or words[0] in ("there", "(") or _dangles(clause):
        return False
    if word_at(sentence, clause.predicate.stop) in (":", "—", "–", "-", "(", "/", "and", "or", ""):
        return False
    if clause.is_impersonal or word_at(sentence, patient.start - 1) in ("as", "than"):
        return clause.is_impersonal and not sentence.children(clause.verb, "xcomp")
    after = clause.actor.stop if has_agent(clause) else clause.predicate.stop
    between = has_agent(clause) and clause.by != clause.predicate.stop
    if not between and word_at(sentence, after) in (".", ";", "?", ""):
        return len(patient) <= LONGEST_PATIENT
    heavy = any(tokens[at].relation in CLAUSES for at in patient)
    return (
        len(patient) <= (SHORT if _complements(clause) else LONGEST_PATIENT_MID_CLAUSE)
        and not heavy
    )


def agent_can_lead(clause: Clause) -> bool:
    """Whether the agent has clear bounds, and reads well at the head of the clause."""
    sentence, actor, tokens = clause.sentence, clause.actor, clause.sentence.tokens
    if clause.agent is None or clause.by is None or not 0 < len(actor) <= LONGEST_AGENT:
        return False
    words = {word_at(sentence, at) for at in actor}
    if len(actor) == 1 and tag_at(sentence, actor.start) == "PRP":
        words -= {"them", "him", "her"}
    if words & (SCOPED | REFERRING | {"(", ")", ",", "/", "by"}) or tag_at(
        sentence, actor.start
    ) in ("VBG", "CD"):
        return False
    if any(tokens[at].relation in CLAUSES or tag_at(sentence, at).startswith("W") for at in actor):
        return False
    prepositions = [at for at in actor if tokens[at].pos == "ADP" and word_at(sentence, at) != "of"]
    if any(
        not (tokens[at - 1].text.istitle() and tokens[at + 1].text.istitle())
        for at in prepositions
        if at + 1 in actor
    ):
        return False
    if sentence.source[tokens[actor[-1]].end :].lstrip().startswith(OBJECT):
        return False
    between = range(clause.predicate.stop, clause.by)
    if len(between) > SHORT + 1 or {word_at(sentence, at) for at in between} & (
        SCOPED | {",", "or", "and", "either", "("}
    ):
        return False
    if clause.is_relative and (len(actor) > SHORT or not _is_person(clause)):
        return False
    if not _is_definite(clause):
        helpers = {word_at(sentence, at) for at in clause.helpers}
        if helpers & HOW_OFTEN or not (_is_person(clause) or words == {"law"}):
            return False
    return _ends_clearly(clause)


def _ends_clearly(clause: Clause) -> bool:
    """Whether what follows the agent belongs to the verb, and so may stay behind."""
    sentence, at = clause.sentence, clause.actor.stop
    at += word_at(sentence, at) == ","
    if at >= len(sentence.tokens):
        return False
    word, token = word_at(sentence, at), sentence.tokens[at]
    if clause.is_impersonal:
        return word == "that"
    if token.pos == "CCONJ":
        joined = token.head
        return bool(sentence.children(joined, "nsubj", "nsubj:pass", "expl"))
    if clause.is_relative and (token.pos == "AUX" or token.tag in ("VBZ", "VBP")):
        return True
    if token.relation in ("obl:tmod", "obl:unmarked") or word in ("every", "each", "once"):
        return True
    if word in CONTINUES_NOUN or token.tag in ("VBN", "VBG", "JJ", "POS", "CD"):
        return False
    return at > clause.actor.stop or token.pos in ("ADP", "SCONJ", "PART", "ADV", "PUNCT")


def _is_definite(clause: Clause) -> bool:
    """ "It was not done by a nurse" is not "a nurse did not do it"."""
    sentence, first = clause.sentence, clause.actor.start
    named = sentence.tokens[first].pos in ("PROPN", "PRON")
    return named or word_at(sentence, first) in ("the", "this", "these")


def _is_person(clause: Clause) -> bool:
    token = clause.sentence.tokens[clause.actor[-1] if clause.agent is None else clause.agent]
    return token.pos in ("PRON", "PROPN") or token.lemma in word_class("parties")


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
