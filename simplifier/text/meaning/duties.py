"""What someone must, should, may or will do, and who that is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from simplifier.text.meaning.wording import Wording, content, described, quoted, signs, stem

_BE = r"(?:(?:will|shall|must) )?(?:(?:am|is|are|was|were|be) )?(?:\w+ly )?"
_NOT = r"(?:(?:will|shall|must|do|does|did|am|is|are|was|were) )?(?:not|never|no longer) (?:be )?"
_BOUND = r"(?:required|obliged|obligated|ha(?:ve|s|d)|needs?) to"
_FREE = r"(?:allowed|permitted|authori[sz]ed|entitled|able|free) to"
FORCES = {
    rf"{_NOT}{_BOUND}|need not": "exempt",
    rf"{_NOT}{_FREE}|{_BE}(?:unable to|prohibited from|forbidden to)|cannot|"
    rf"could not": "forbid wont",
    r"must (?:not|never)": "forbid",
    r"shall (?:not|never)": "forbid wont plain",
    r"may not": "forbid mightnt",
    r"might not": "mightnt",
    r"(?:should|ought) (?:not|never)": "should",
    r"(?:will|would) (?:not|never)": "wont plain",
    r"(?:may|can) only": "may must will",
    rf"(?:may|might|could) (?:also )?(?:be )?{_BOUND}": "may",
    rf"will {_BOUND}": "must will plain",
    rf"{_BE}{_BOUND}|must": "must",
    r"shall": "must will plain",
    r"should(?! you\b)|ought to": "should",
    rf"{_BE}{_FREE}|(?<!\d )(?-i:may|MAY)|might|can|could": "may",
    r"will|would": "will plain",
}
"""The readings of each wording. A "plain" one may become the bare verb."""
MODAL = signs("|".join(f"({pattern})" for pattern in FORCES))
LOOSE = {
    "must": signs(
        r"""requir\w+|oblig\w+|mandatory|compulsory|necessary|essential|need\w*|duty|responsib\w+|
        liable|due|payable|(?:is|are) to|agrees?|undertakes?|sure|ensure|imperative|incumbent|only|
        subject to|condition\w*|unless|vital|owe\w*"""
    ),
    "should": signs(
        r"recommend\w*|advis\w+|advice|suggest\w*|encourag\w+|best|idea|expect\w*|ask\w*|"
        r"request\w*|important|if"
    ),
    "may": signs(
        r"""possib\w+|perhaps|maybe|sometimes|potential\w*|risk\w*|chance|option\w*|choose|choice|
        rights?|discretion|allow\w*|permi\w+|lets?|enabl\w+|\w+[ai]ble|ability|capa\w+|power|
        entitle\w+|eligib\w+|qualif\w+|want|wish|welcome|opportunity|how|so|means|access|some|
        position"""
    ),
}
LOOSE["mightnt"] = LOOSE["may"]
COMMAND = re.compile(
    r"(?:^|[.:;,] )(?:please |then |also |always )?(?!(?:we|you|i|it|they|he|she|the|an?|this|"
    r"these|your|our|if|when|all|any|each|and|or|but|in|on|for|to)\b)(\w+)|\bplease \w+",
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


def _duties(wording: Wording) -> list[Duty]:
    duties = []
    for found in MODAL.finditer(wording.text):
        readings = set(list(FORCES.values())[(found.lastindex or 1) - 1].split())
        ahead, rest = wording.clause_before(found.start()), wording.clause_after(found.end())
        if re.search(r"\b(?:no|nobody|nothing|neither|only)\b", ahead, re.I) or rest[:5] == " only":
            readings |= {"forbid", "wont", "exempt", "may", "plain"}
        if "forbid" in readings and re.match(r" (?:exceed|be \w+ than)\b", rest):
            readings.add("must")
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
    return any(other.extra(LOOSE[force], own) for force in duty.readings & LOOSE.keys())


def _may_go(duty: Duty, other: Wording, own: Wording) -> bool:
    """Whether the other wording can say the same with no such word. Negations are judged apart."""
    if duty.readings & {"plain", "exempt", "forbid"} or _implied(duty, other, own):
        return True
    commands = {found[0].lower().lstrip(".:;, ") for found in COMMAND.finditer(other.text)}
    commands -= {found[0].lower().lstrip(".:;, ") for found in COMMAND.finditer(own.text)}
    if commands or re.search(r"\bplease\b", other.text, re.IGNORECASE):
        return True
    recast = duty.verb not in other.stems and stem(duty.subject) not in other.stems
    return recast and "may" in duty.readings and bool(other.words)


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
