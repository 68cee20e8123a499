"""What someone must, should, may or will do, and who that is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.text.inflection import known_lemmas
from simplifier.text.meaning.wording import WORD, Wording, content, described, quoted, signs, stem

_BE = r"(?:(?:will|shall|must) )?(?:(?:am|is|are|was|were|be) )?(?:\w+ly )?"
_NOT = r"(?:(?:will|shall|must|do|does|did|am|is|are|was|were) )?(?:not|never|no longer) (?:be )?"
_BOUND = r"(?:required|obliged|obligated|ha(?:ve|s|d)|needs?) to"
_FREE = r"(?:allowed|permitted|authori[sz]ed|entitled|able|free) to"
FORCES = {
    rf"{_NOT}{_BOUND}|need not|{_BE}(?:ha(?:ve|s)|under) no obligation to": "exempt",
    rf"{_NOT}{_FREE}|{_BE}(?:unable to|prohibited from|forbidden to)|cannot|"
    rf"could not": "forbid wont",
    r"must (?:not|never)": "forbid",
    r"shall (?:not|never)": "forbid wont plain",
    r"may not": "forbid mightnt",
    r"might not": "mightnt",
    r"(?:should|ought) (?:not|never)": "should",
    r"(?:will|would) (?:not|never)": "wont plain",
    r"(?:may|can) only": "may must will forbid",
    rf"(?:may|might|could) (?:also )?(?:be )?{_BOUND}": "may",
    rf"will {_BOUND}": "must will plain",
    rf"{_BE}{_BOUND}|must": "must",
    rf"{_BE}{_FREE}": "may",
    r"shall": "must will plain",
    r"should(?! (?:you|be aware|be noted|note)\b)|ought to": "should",
    r"(?<!\d )(?<!the case )(?-i:may|MAY)|might|can|could": "may",
    r"will|would": "will plain",
}
"""The readings of each wording. A "plain" one may become the bare verb."""
MODAL = signs("|".join(f"({pattern})" for pattern in FORCES))
LOOSE = {
    "must": signs(
        r"""requir\w+|oblig\w+|mandatory|compulsory|necessary|essential|need\w*|duty|responsib\w+|
        liable|due|payable|(?:is|are) to|agrees?|undertakes?|sure|ensure|imperative|incumbent|only|
        subject to|condition\w*|unless|vital|ha(?:ve|s) \w+ (?:days|weeks|months)|owe\w*"""
    ),
    "should": signs(
        r"recommend\w*|advis\w+|advice|suggest\w*|encourag\w+|best|idea|expect\w*|ask\w*|"
        r"request\w*|important|if"
    ),
    "may": signs(
        r"""possib\w+|perhaps|maybe|sometimes|potential\w*|risk\w*|chance|option\w*|choose|choice|
        rights?|authority|discretion|allow\w*|permi\w+|lets?|enabl\w+|\w+[ai]ble|ability|capa\w+|
        power|
        entitle\w+|eligib\w+|qualif\w+|want|wish|welcome|opportunity|how|so|means|access|some|
        position"""
    ),
}
LOOSE["mightnt"] = LOOSE["may"]
OPENING = re.compile(
    r"(?:^|[.:;,] )(?:then |also |always )?(\w+)\b"
    r"(?! (?:who|that|which|must|are|is|will|can|may|should|shall|has|have|of)\b)",
    re.IGNORECASE,
)
SUBJECT = re.compile(r"\b(\w+)(?: also| then| \w+ly)? $", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Duty:
    text: str
    readings: frozenset[str]
    verb: str
    subject: str
    passive: bool
    rest: str


def duty_changes(old: Wording, new: Wording) -> Iterator[str]:
    before, after = _duties(old), _duties(new)
    lost, gained = _unmatched(before, after), _unmatched(after, before)
    for one in lost[:]:
        same_act = [each for each in gained if each.verb == one.verb]
        reworded = [e for e in gained if one.verb not in new.stems and e.verb not in old.stems]
        alone = gained if len(before) == len(after) else []
        if other := next(iter(same_act or reworded or alone), None):
            lost.remove(one)
            gained.remove(other)
            if not (_implied(one, new, old) or _implied(other, old, new)):
                yield from described([one.text], [other.text])
    for duty in lost:
        if not _may_go(duty, new, old):
            yield f"This leaves out {quoted(duty.text)}, so it is no longer {_force(duty)}."
    for duty in gained:
        if not _may_go(duty, old, new):
            yield f"This adds {quoted(duty.text)}, which makes it {_force(duty)}."
    yield from _reassigned(before, after)
    if len(before) == len(after) == 1 and _turned_round(*before, *after):
        yield f"Who acts has changed, from “{before[0].subject}” to “{after[0].subject}”."


def _duties(wording: Wording) -> list[Duty]:
    duties = []
    for found in MODAL.finditer(wording.text):
        readings = set(list(FORCES.values())[(found.lastindex or 1) - 1].split())
        ahead, rest = wording.clause_before(found.start()), wording.clause_after(found.end())
        if re.search(r"\b(?:no|nobody|nothing|neither|only)\b", ahead, re.I) or " only" in rest:
            readings |= {"forbid", "wont", "exempt", "may", "plain"}
        if "forbid" in readings and re.match(r" (?:exceed|be \w+ than)\b", rest):
            readings.add("must")
        if "forbid" in readings and re.search(r"\bwithout\b", rest):
            readings.add("must")  # "Must not go without leave" is "must get leave before going".
        if found[0] == "Should":
            continue  # It opens a condition or a question.
        verbs = content(re.sub(r"^ \w+ly\b", "", rest))
        subject = SUBJECT.search(ahead)
        duties.append(
            Duty(
                found[0],
                frozenset(readings),
                verbs[0] if verbs else "",
                subject[1].lower() if subject else "",
                bool(re.match(r"(?: \w+ly| also)? (?:be|get|receive|have)\b", rest)),
                rest.lower(),
            )
        )
    return duties


def _unmatched(these: list[Duty], those: list[Duty]) -> list[Duty]:
    """Match by the verb where the other wording has it, and else by force alone."""
    by_verb: dict[str, set[str]] = {}
    for duty in those:
        by_verb.setdefault(duty.verb, set()).update(duty.readings)
    shared = {duty.verb for duty in these}
    anywhere = set().union(*by_verb.values())
    elsewhere = set().union(*(forces for verb, forces in by_verb.items() if verb not in shared))
    return [
        duty
        for duty in these
        if duty.readings.isdisjoint(by_verb.get(duty.verb, elsewhere or anywhere))
        and duty.readings.isdisjoint(elsewhere)
    ][:20]


def _implied(duty: Duty, other: Wording, own: Wording) -> bool:
    patterns = (LOOSE[force] for force in duty.readings & LOOSE.keys())
    return any(len(each.findall(other.text)) > len(each.findall(own.text)) for each in patterns)


def _may_go(duty: Duty, other: Wording, own: Wording) -> bool:
    """Whether the other wording can say the same with no such word. Negations are judged apart."""
    if duty.readings & {"plain", "exempt", "forbid"} or _implied(duty, other, own):
        return True
    orders = _commands(other) - _commands(own) or "please" in other.words
    if orders and ("may" not in duty.readings or duty.subject in ("you", "") or duty.passive):
        return True
    recast = duty.verb not in other.stems and stem(duty.subject) not in other.stems
    return recast and "may" in duty.readings and bool(other.words)


def _commands(wording: Wording) -> set[str]:
    words = (found[1].lower() for found in OPENING.finditer(wording.text))
    return {word for word in words if word in known_lemmas(word).get("VERB", ())}


def _force(duty: Duty) -> str:
    if "must" in duty.readings:
        return "a duty"
    return "advice" if "should" in duty.readings else "a choice or a possibility"


def _reassigned(before: list[Duty], after: list[Duty]) -> Iterator[str]:
    holders: dict[str, dict[str, Duty]] = {}
    for duty in after:
        if not duty.passive:
            holders.setdefault(duty.verb, {})[duty.subject] = duty
    for duty in before:
        now = holders.get(duty.verb, {})
        if duty.subject and duty.verb and not duty.passive and len(now) == 1:
            (other,) = now.values()
            if {duty.subject, other.subject} == {"we", "you"}:
                yield from described(
                    [f"{duty.subject} {duty.text}"], [f"{other.subject} {other.text}"]
                )


def _turned_round(one: Duty, other: Duty) -> bool:
    """Whether each duty's subject is the other's object."""
    if one.passive or other.passive or one.subject == other.subject:
        return False
    return all(
        first.subject not in ("", "it", "they")
        and {"we": "us"}.get(first.subject, first.subject) in WORD.findall(second.rest)
        for first, second in ((one, other), (other, one))
    )
