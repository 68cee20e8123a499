""" "Shall" is "must" for a duty, "will" for what happens, and the present tense for what is so."""

from collections.abc import Iterator
from itertools import pairwise

from simplifier.checks.agreement import (
    SUBJECTS,
    conjugate,
    is_party,
    person_of,
    sharing,
    subject_of,
    tag_at,
    word_at,
)
from simplifier.checks.wordy.conditions import repeats_to
from simplifier.checks.wordy.remedies import Remedy
from simplifier.lexicon.word_classes import word_class
from simplifier.text.tokens import Sentence

MESSAGE = "“Shall” can mean a duty, a promise or a fact. Say which."
EACH = "Change each “shall”"
PRESENT = "present"
CHAINS = {
    "be permitted to": "may",
    "be free to": "may",
    "be required to": "must",
    "be obliged to": "must",
    "be obligated to": "must",
    "not be required to": "do not have to",
    "not be obliged to": "do not have to",
    "not be obligated to": "do not have to",
    "have no obligation to": "do not have to",
}
"""What may follow "shall" before a verb, with the words for it all."""
HAS = frozenset(
    "right rights meaning meanings power authority option effect jurisdiction no".split()
)
CONDITIONAL = frozenset("if unless until when whenever where after before".split())
NEGATIVE = ("no", "neither", "none")


def shall(sentence: Sentence) -> Iterator[Remedy]:
    """Change all in a sentence or none, since "must … and shall" would read as two senses."""
    if word_at(sentence, len(sentence.tokens) - 1) == "?":
        return
    remedies = [_remedy(sentence, at) for at, word in enumerate(sentence.words) if word == "shall"]
    chosen = [each.wordings[0][0] for each in remedies if each.wordings]
    if len(remedies) < 2:
        yield from remedies
    elif len(chosen) == len(remedies) and not {"must", "will"} <= set(chosen):
        first, last = remedies[0].flagged, remedies[-1].flagged
        pieces = list(remedies[0].wordings[0])
        for earlier, later in pairwise(remedies):
            pieces += [range(earlier.flagged.stop, later.flagged.start), *later.wordings[0]]
        yield Remedy(first, MESSAGE, [pieces], range(first.start, last.stop), label=EACH)
    else:
        yield from (Remedy(each.flagged[:1], MESSAGE) for each in remedies)


def _remedy(sentence: Sentence, at: int) -> Remedy:
    token = sentence.tokens[at]
    place, verb = range(at, at + 1), token.head
    subject = subject_of(sentence, verb) if token.relation == "aux" and verb > at else None
    if subject is None or subject > at:
        modals = _by_neighbours(sentence, at)
    elif remedy := _chain(sentence, at, verb, subject):
        return remedy
    else:
        modals = _modals(sentence, at, verb, subject)
        if PRESENT in modals:
            return _present(sentence, at, verb, subject) or Remedy(place, MESSAGE)
    if token.text.isupper():  # A standard's key word, which "MUST" alone can stand for.
        modals = ["MUST"] if modals[:1] == ["must"] else []
    return Remedy(place, MESSAGE, [[each] for each in modals])


def _by_neighbours(sentence: Sentence, at: int) -> list[str]:
    """Where the parse has no clause, as in "The Board shall—"."""
    party = at and is_party(sentence, at - 1) and not {*NEGATIVE, "nor"} & set(sentence.words[:at])
    following = word_at(sentence, at + 1)
    return (
        ["must"] if following == "comply" or (party and following in (":", "—", "-", "–")) else []
    )


def _modals(sentence: Sentence, at: int, verb: int, subject: int) -> list[str]:
    """The likely replacements, best first."""
    if CONDITIONAL & {word_at(sentence, each) for each in sentence.children(verb, "mark")}:
        return [] if word_at(sentence, at + 1) == "have" else [PRESENT]
    clause = sentence.subtree(verb).start
    describes = sentence.tokens[verb].relation.startswith(("acl", "advcl"))
    if describes and not {word_at(sentence, clause), word_at(sentence, clause + 1)} & {"which"}:
        return []
    if sentence.children(verb, "aux:pass", "cop"):
        modals = _after_be(sentence, verb)
    else:
        modals = _before_verb(sentence, verb, subject)
    opener = word_at(sentence, sentence.subtree(subject).start)
    if word_at(sentence, subject) == "nothing" or opener == "nothing":
        return modals if PRESENT in modals and word_at(sentence, at + 1) != "be" else []
    if word_at(sentence, subject) == "i":
        return modals if PRESENT in modals else ["will"]
    if modals != ["must"]:
        return modals
    if opener == "only" or word_at(sentence, subject) in ("there", "liability"):
        return []
    if word_at(sentence, at + 1) == "have" and tag_at(sentence, at + 2) == "VBN":
        return []
    if opener in NEGATIVE or word_at(sentence, subject) in NEGATIVE:
        return ["may", "will"]
    return ["will", "must"] if word_at(sentence, subject) == "we" else ["must", "will"]


def _after_be(sentence: Sentence, at: int) -> list[str]:
    word, token = word_at(sentence, at), sentence.tokens[at]
    if word in word_class("shall-be-states"):
        return [PRESENT]
    taken_as = word == "taken" and {"be", "have", "as"} & set(sentence.words[at + 1 : at + 3])
    if word in word_class("shall-be-unclear") or taken_as:
        return []
    if word in word_class("shall-be-events"):
        return ["will"]
    measured = token.lemma in ("inch", "foot", "mm", "minimum", "maximum") or token.tag == "JJR"
    return (
        ["must"] if token.tag == "VBN" or measured or word in word_class("shall-be-duties") else []
    )


def _before_verb(sentence: Sentence, verb: int, subject: int) -> list[str]:
    token, party = sentence.tokens[verb], is_party(sentence, subject)
    provision = word_at(sentence, subject).rstrip("s") in word_class("instruments") | {
        "nothing",
        "provision",
    }
    if provision and token.lemma in word_class("shall-provisions"):
        return [PRESENT]
    if token.lemma in ("authorise", "authorize", "require") and not party:
        return []
    if token.lemma == "have":
        following = set(sentence.words[verb + 1 : verb + 5])
        return [PRESENT] if HAS & following else ["must"] if "regard" in following else []
    if token.lemma == "include" and not party:
        defines = {'"', "“", "”", "term", "reference", "references"} & set(sentence.words[:verb])
        return [PRESENT] if defines else ["must"]
    if token.lemma in word_class("shall-states") and (not party or token.lemma == "mean"):
        return [PRESENT]
    happens = token.lemma in word_class("shall-events") or word_at(sentence, verb + 1) == "effect"
    if happens and (not party or token.lemma in ("receive", "become", "remain", "lose")):
        return ["will"]
    if sentence.words[verb : verb + 2] in (["cease", "to"], ["hold", "office"]):
        return ["will"]
    return (
        ["must"]
        if token.pos == "VERB" and token.lemma not in ("be", "extend", "affect", "preclude")
        else []
    )


def _chain(sentence: Sentence, at: int, verb: int, subject: int) -> Remedy | None:
    if _has_bare_partner(sentence, verb) or {*NEGATIVE, "nothing"} & set(sentence.words[:at]):
        return None
    for stop in (at + 4, at + 5):
        wording = CHAINS.get(" ".join(sentence.words[at + 1 : stop]))
        if wording and tag_at(sentence, stop) == "VB" and not repeats_to(sentence, stop):
            if wording.startswith("do"):
                wording = conjugate(wording, "VBZ", person_of(sentence, subject))
            return Remedy(range(at, stop), MESSAGE, [[wording]])
    return None


def _present(sentence: Sentence, at: int, verb: int, subject: int) -> Remedy | None:
    negated = word_at(sentence, at + 1) == "not"
    first = at + 1 + negated
    unsure = sentence.children(subject, "conj") or sentence.tokens[subject].pos not in (
        "NOUN",
        "PROPN",
        "PRON",
    )
    if tag_at(sentence, first) != "VB" or _has_bare_partner(sentence, verb) or unsure:
        return None
    if sentence.tokens[verb].relation == "conj" and not sentence.children(verb, *SUBJECTS):
        return None
    base = word_at(sentence, first)
    person = "singular" if base == "mean" else person_of(sentence, subject)
    if negated:
        base = "be not" if base == "be" else f"do not {base}"
    return Remedy(range(at, first + 1), MESSAGE, [[conjugate(base, "VBZ", person)]])


def _has_bare_partner(sentence: Sentence, verb: int) -> bool:
    """Whether a later verb leans on this "shall" too."""
    return any(
        tag_at(sentence, min([each, *sentence.children(each, "aux", "aux:pass", "cop")])) == "VB"
        for each in sharing(sentence, verb)
    )
