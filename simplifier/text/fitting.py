"""Fit new wording into a sentence, so that it needs no repair: case, a/an and possessives."""

import re

from simplifier.findings import Suggestion
from simplifier.text.edits import Edit

REACH = 24
ARTICLE_BEFORE = re.compile(r"(?<![\w'’/.-])(an?)\s+[\"“‘'(\[]?$", re.IGNORECASE)
STARTS_SENTENCE = re.compile(r"(?:^|[.!?:\n\"“‘(•*-])\s*$")
POSSESSIVE = re.compile(r"(['’])(s?)(?!\w)", re.IGNORECASE)
OPEN_QUOTE = re.compile(r"(?<!\w)['‘](?:[^'’]|['’]\w)*$")
DETERMINER = re.compile(r"(?:an?|the)\s", re.IGNORECASE)
CONSONANT_SOUND = re.compile(r"e[uw]|onc?e\b|one-|uni(?![nmd])|unid[i]|unanim|u[bcfgklrstv][aeiou]")
VOWEL_SOUND = re.compile(r"[aeiou8]|hour|heir|hono|honest|x\b|1[18](?:\d{3})*(?!\d)")
VOWEL_LETTER_NAMES = "AEFHILMNORSX"


def fit(text: str, start: int, end: int, wording: str, confidence: float = 1.0) -> Suggestion:
    """Replace a span with wording that is already inflected, and repair its neighbours."""
    fitted = _match_case(wording, text[start:end])
    before = _mend_article(text, start, wording) if wording else []
    if before and not before[0].text:  # The article goes, so its capital passes to the wording.
        fitted = _match_case(fitted, text[before[0].start])
    after = _mend_possessive(text, start, end, fitted) if wording else []
    return Suggestion(fitted, confidence, (*before, Edit(start, end, fitted), *after))


def article(wording: str) -> str:
    """Choose "a" or "an" by the sound that the wording starts with."""
    if re.match(r"[A-Z]{1,3}\b", wording):
        return "an" if wording[0] in VOWEL_LETTER_NAMES else "a"
    lower = wording.lower()
    return "an" if VOWEL_SOUND.match(lower) and not CONSONANT_SOUND.match(lower) else "a"


def _match_case(wording: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return wording.upper()
    if original.istitle() and " " in original:
        return " ".join(word[:1].upper() + word[1:] for word in wording.split(" "))
    return wording[:1].upper() + wording[1:] if original[:1].isupper() else wording


def _mend_article(text: str, start: int, wording: str) -> list[Edit]:
    found = ARTICLE_BEFORE.search(text, max(0, start - REACH), start)
    if not found:
        return []
    old, shouting = found[1], text[start : start + 2].isupper()
    opens = STARTS_SENTENCE.search(text[max(0, found.start() - REACH) : found.start()])
    if old == "A" and not (opens or shouting):
        return []  # A letter, as in "vitamin A".
    if DETERMINER.match(wording):
        return [Edit(found.start(), found.start() + len(found[0].rstrip("\"“‘'([")), "")]
    new = article(wording)
    if old[0].isupper():
        new = new.upper() if shouting else new.title()
    return [] if new == old else [Edit(*found.span(1), new)]


def _mend_possessive(text: str, start: int, end: int, fitted: str) -> list[Edit]:
    """Turn "individuals'" into "people's", and "personnel's" into "workers'"."""
    found = POSSESSIVE.match(text, end)
    if not found:
        return []
    plural = re.search("[^sui]s$", fitted.lower())
    if found[2]:
        return [Edit(end + 1, found.end(), "")] if plural else []
    closes_quote = OPEN_QUOTE.search(text[max(0, start - 200) : start])
    if plural or closes_quote or text[end - 1] not in "sS":
        return []
    return [Edit(end, end + 1, found[1] + ("S" if fitted.isupper() else "s"))]
