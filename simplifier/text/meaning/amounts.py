"""Amounts with their units, dates, and the bounds on them."""

import re
from collections.abc import Iterator

from simplifier.text.meaning.negation import NEGATION
from simplifier.text.meaning.numbers import Amount, amounts
from simplifier.text.meaning.wording import Wording, described

_MORE = r"(?:more|greater|higher|longer|larger|older|later|bigger) than|exceed\w*|in excess of"
_LESS = r"(?:less|fewer|lower|shorter|smaller|younger|earlier|sooner) than"
BOUNDS = {
    "at most": (
        rf"(?:no|not)(?: to| be)? (?:{_MORE})|up to(?: and including)?|at most|on or (?:before|"
        rf"prior to)|"
        r"maximum(?: \w+){0,3}|limited to|capped at|as (?:much|many) as",
        r"(?:or|and) (?:less|fewer|under|below|younger|lower|earlier|before)|at (?:the )?(?:most|"
        r"latest)",
    ),
    "at least": (
        rf"(?:no|not)(?: be)? (?:{_LESS})|at least|minimum(?: \w+){{0,3}}|on or after",
        r"(?:or|and) (?:more|over|above|older|higher|greater|longer|later|after)|at (?:the )?least",
    ),
    "deadline": (r"within|by|until|till", r"\0"),
    "over": (rf"{_MORE}|over|above|beyond|after|upwards of", r"\0"),
    "under": (rf"{_LESS}|under|below|before|prior to", r"\0"),
    "about": (r"about|around|approximately|roughly|estimated|nearly|almost", r"or so"),
    "exactly": (r"exactly|precisely", r"\0"),
}
_BETWEEN = r"(?: (?:the|an?|age|aged|of|period|total))* $"
_PATTERNS = {
    name: (
        re.compile(rf"\b(?:{ahead}){_BETWEEN}", re.I),
        re.compile(rf"(?: \w+){{0,3}}?,? (?:{behind})\b(?! than)", re.I),
    )
    for name, (ahead, behind) in BOUNDS.items()
}
NEGATED = {"over": "at most", "under": "at least", "at least": "under", "at most": "over"}
UNSTATED = re.compile(
    r"(?:within|by|until|till|after|before|prior to|no\w* later than|exactly|precisely)\b", re.I
)
"""Bounds that a sentence can give in other ways: "you have 30 days", "30 days later"."""
REACH = 48


def amount_changes(old: Wording, new: Wording) -> Iterator[str]:
    before, after = list(amounts(old.text)), list(amounts(new.text))
    lost, gained = _missing(before, after), _missing(after, before)
    # A loose amount counts only where another of its kind took its place.
    kinds = {_kind(each) for each in lost} & {_kind(each) for each in gained}
    yield from described(
        *(
            [wording.text[a.start : a.end] for a in side if not a.loose or _kind(a) in kinds]
            for wording, side in ((old, lost), (new, gained))
        )
    )
    now: dict[tuple[float | str, str], list[tuple[set[str], str]]] = {}
    kept = {(each.value, each.unit) for each in before if not each.loose}
    for amount in (each for each in after if (each.value, each.unit) in kept):
        now.setdefault((amount.value, amount.unit), []).append(_bound(new, amount))
    for amount in before:
        if not amount.loose and (others := now.get((amount.value, amount.unit))):
            bounds, text = _bound(old, amount)
            if not any(bounds & other for other, _ in others):
                yield from described([text], [others[0][1]])


def _missing(these: list[Amount], those: list[Amount]) -> list[Amount]:
    """A unit may go unsaid, as in "aged 18" and "5 to 10 mg"."""
    exact = {(each.value, each.unit) for each in those}
    own = {(each.value, each.unit) for each in these}
    spare = [each for each in those if (each.value, each.unit) not in own]
    written = {each.written for each in spare}
    bare = {each.written for each in spare if not each.unit}
    missing = {
        (each.value, each.unit): each
        for each in these
        if (each.value, each.unit) not in exact
        and each.written not in (bare if each.unit else written)
    }
    return list(missing.values())


def _kind(amount: Amount) -> str:
    return "minute" if amount.unit == "month" else amount.unit


def _bound(wording: Wording, amount: Amount) -> tuple[set[str], str]:
    """The ways to read an amount's bound, and the two as they are written."""
    text = wording.text
    for name, (ahead, behind) in _PATTERNS.items():
        if found := ahead.search(text, max(0, amount.start - REACH), amount.start):
            start, end = found.start(), amount.end
        elif found := behind.match(text, amount.end):
            start, end = amount.start, found.end()
        else:
            continue
        if found[0].lower().startswith("by") and amount.unit not in ("date", "weekday", "time"):
            continue
        readings = {name, "at most"} if name == "deadline" else {name}
        if NEGATION.search(wording.clause_before(start)):
            readings |= {NEGATED.get(name, name)}
            readings |= {"at least", "over", "under"} if name == "deadline" else set()
        if UNSTATED.match(found[0]):
            readings.add(f"unstated {name}")
        return readings, text[start:end]
    return {f"unstated {name}" for name in BOUNDS}, text[amount.start : amount.end]
