"""Tell an agent from a means or a date, and whether it can lead an active clause."""

import re

from simplifier.checks.agreement import is_party, tag_at, word_at
from simplifier.checks.passive.clauses import CLAUSES, SCOPED, SHORT, Clause
from simplifier.formats.blocks import OBJECT
from simplifier.lexicon.word_classes import word_class

LONGEST_AGENT = 8
CAUSES = ("caused", "triggered")
"""As a general truth, "A is caused by B" is not "B causes A"."""
ACTION = re.compile(r"(?:ment|ion|al|[ae]nce|use|ing)s?$")
"""A noun that may have an agent of its own, as in "sent for approval by the board"."""
REFERRING = frozenset(
    """it its they them their he him his her such same that those itself themselves other
    another""".split()
)
CONTINUES_NOUN = frozenset(
    "of who whom whose which that ( / - – — : or and/or such including".split()
)
UNMOVED = ("he", "she", "one")
DEGREES = frozenset("highly sharply strongly heavily greatly widely closely largely".split())
HOW_OFTEN = frozenset(
    "not n't never usually often always sometimes rarely mostly typically".split()
)


def has_agent(clause: Clause) -> bool:
    """ "By" may also give a date, a means or a measure."""
    if clause.agent is None:
        return False
    token = clause.sentence.tokens[clause.agent]
    if token.text.istitle() and token.lemma in word_class("instruments") | {"notice"}:
        return True
    return token.pos not in ("NUM", "VERB", "SYM") and word_class("not-agents").isdisjoint(
        (token.lower, token.lemma)
    )


def agent_can_lead(clause: Clause) -> bool:
    if clause.agent is None or clause.by is None or not 0 < len(clause.actor) <= LONGEST_AGENT:
        return False
    between = [word_at(clause.sentence, at) for at in range(clause.predicate.stop, clause.by)]
    if len(between) > SHORT + 1 or (SCOPED | {",", "or", "and", "either", "("}) & set(between):
        return False
    if between and ACTION.search(between[-1]):
        return False
    if len(clause.actor) > SHORT + 1 and len(clause.patient) > LONGEST_AGENT:
        return False
    if _is_clumsy(clause):
        return False
    return _is_simple(clause) and _reads_the_same(clause, clause.agent) and _ends_clearly(clause)


def _is_clumsy(clause: Clause) -> bool:
    """As in "highly express it" or "pay payments", or where a pronoun would lose its noun."""
    sentence = clause.sentence
    helpers = {word_at(sentence, at) for at in clause.helpers}
    verb, subject = sentence.tokens[clause.verb].lemma, sentence.tokens[clause.subject]
    if helpers & DEGREES or subject.lower.startswith(verb) or subject.lower in UNMOVED:
        return True
    if "be" in helpers and word_at(sentence, clause.verb) in ("owned", "supported"):
        return True
    if _ends_in_phrase(clause) or _shares_subject(clause):
        return True
    if verb == "make" and subject.tag == "NN" and len(clause.patient) == 1:
        return True
    if clause.is_relative:
        stranded = clause.predicate[-1] != clause.verbs[-1]
        return stranded or clause.by != clause.predicate.stop
    return subject.pos != "PRON" and not {"it", "they"}.isdisjoint(sentence.words[clause.stop :])


def _ends_in_phrase(clause: Clause) -> bool:
    """After the verb, "to the family" in "aids to the family" would seem to belong to the verb."""
    tokens = clause.sentence.tokens
    return len(clause.patient) > SHORT + 1 and any(
        tokens[at].lower in ("to", "until", "by", "before", "after") for at in clause.patient
    )


def _shares_subject(clause: Clause) -> bool:
    """As in "is checked by us, with care, and kept", wherever the parse hangs the second verb."""
    sentence = clause.sentence
    return any(
        tag_at(sentence, at) == "VBN" and sentence.words[at - 2 : at] in ([",", "and"], [",", "or"])
        for at in range(clause.stop, len(sentence.tokens))
    )


def _is_simple(clause: Clause) -> bool:
    """Whether the agent is one plain noun phrase, with no pronoun that points back."""
    sentence, actor, tokens = clause.sentence, clause.actor, clause.sentence.tokens
    words = {word_at(sentence, at) for at in actor}
    if words <= {"them", "him", "her"}:
        return True
    if not is_party(sentence, clause.subject) and tokens[clause.subject].pos == "NOUN":
        words -= {"his", "her"}
    if words & (SCOPED | REFERRING | {"(", ")", ",", "/", "by"}):
        return False
    if any(tokens[at].relation in CLAUSES or tokens[at].tag.startswith("W") for at in actor):
        return False
    party = clause.agent is not None and is_party(sentence, clause.agent)
    own = ("of", "at", "from") if party else ("of",)
    links = [at for at in actor[:-1] if tokens[at].pos == "ADP" and tokens[at].lower not in own]
    in_name = all(tokens[at - 1].text.istitle() and tokens[at + 1].text.istitle() for at in links)
    return in_name and (party or tag_at(sentence, actor.start) not in ("VBG", "CD"))


def _reads_the_same(clause: Clause, agent: int) -> bool:
    """ "It was not done by a nurse" is not "a nurse did not do it"."""
    sentence, actor = clause.sentence, clause.actor
    helpers = {word_at(sentence, at) for at in clause.helpers}
    person = sentence.tokens[agent].pos in ("PRON", "PROPN") or is_party(sentence, agent)
    first = sentence.tokens[actor.start]
    definite = (
        first.pos == "PROPN"
        or first.tag in ("PRP", "PRP$")
        or first.lower in ("the", "this", "these")
    )
    if helpers & SCOPED - {"not"}:
        return False
    if helpers == {"be"}:
        return False
    if helpers <= {"is", "are"} and word_at(sentence, clause.verb) in word_class("results"):
        return False
    if clause.is_relative:
        simple = helpers <= {"is", "are", "was", "were", "has", "have", "been"}
        return simple and person and definite and len(actor) <= SHORT
    rebound = word_at(sentence, clause.patient.start) in ("its", "their", "his", "her", "some")
    if rebound and first.lower not in ("us", "you", "me"):
        return False
    happened = not helpers.isdisjoint(("was", "were", "been"))
    if word_at(sentence, clause.verb) in CAUSES and not happened:
        return False
    if not definite and helpers & HOW_OFTEN:
        return False
    if person or first.lower == "law":
        return True
    # A thing leads well if it is named or did something. In "is set by a letter" it is a means.
    named = definite and not sentence.tokens[agent].text.islower()
    return (happened or named) and len(actor) <= SHORT and len(clause.patient) <= SHORT


def _ends_clearly(clause: Clause) -> bool:
    """Whether what follows the agent belongs to the verb, and so may stay behind."""
    sentence, at = clause.sentence, clause.actor.stop
    if sentence.source[sentence.tokens[at - 1].end :].lstrip(" ").startswith(OBJECT):
        return False
    at += word_at(sentence, at) == ","
    if at >= len(sentence.tokens):
        return False
    word, token = word_at(sentence, at), sentence.tokens[at]
    if clause.is_impersonal:
        return word == "that"
    if word == "that" and sentence.tokens[token.head].relation == "ccomp":
        return sentence.tokens[token.head].head in clause.verbs
    if token.pos == "CCONJ":
        joined = token.head
        return bool(sentence.children(joined, "nsubj", "nsubj:pass", "expl"))
    if clause.is_relative and (token.pos == "AUX" or token.tag in ("VBZ", "VBP")):
        return True
    if token.relation in ("obl:tmod", "obl:unmarked") or word in (
        "every",
        "each",
        "once",
        "last",
        "next",
    ):
        return True
    if word in CONTINUES_NOUN or token.tag in ("VBN", "VBG", "JJ", "POS", "CD"):
        return False
    return at > clause.actor.stop or token.pos in ("ADP", "SCONJ", "PART", "ADV", "PUNCT")
