"""Find acronyms in a text, and the long forms beside them."""

import re
from collections.abc import Iterable, Sequence

from simplifier.lexicon.word_classes import word_class
from simplifier.text.edits import Span
from simplifier.text.function_words import FUNCTION_WORDS
from simplifier.text.inflection import known_lemmas
from simplifier.text.opaque import technical_spans

ACRONYM = re.compile(r"(?<![\w.’'&])([A-Z](?:&?[A-Z]|o[A-Z]){1,6})(s?)(?![\w&]|[.-]?\d|\.\w)")
ROMAN = re.compile(r"X{0,3}(?:IX|IV|V?I{0,3})|X?L[XVI]*|([A-Z])\1+")
CAPITALS_BEFORE = re.compile(r"\b([A-Z]{2,})[ ,:-]{1,2}$")
CAPITALS_AFTER = re.compile(r"[ ,:-]{1,2}([A-Z]{2,})\b")
CODE_AFTER = re.compile(
    r" (?:\d{3}|\d+\.\d|§|\d[A-Z]{2}\b|(?:Company|Corp|Group|Inc|Ltd|Limited|LLC)\b)"
)
LABEL_BEFORE = re.compile(
    r"(?i:appendix|annex|schedule|part|section|form|exhibit|class|type) $|\d $"
)
STATE = re.compile(
    r"[A-Z][a-z]+, (?:A[KLRZ]|C[AOT]|D[CE]|[FI]L|[GILMPVW]A|M[DINOST]|N[CDEHJMVY]|O[HK]|T[NX]|UT|"
    r"VT|W[IVY])$"
)
WORD = re.compile(r"[^\W\d_]+(?:['’]s)?|&")
SMALL_WORDS = frozenset("of for and the in on to with a an at by &".split())
BRACKET_BEFORE = re.compile(
    r"(?:\([\w ]{0,24}(?:referred to as (?:the )?)|\( ?(?:(?:the|this|an?|or|hereinafter|"
    r"known as),? )*|, or |known as (?:the |an? )?|called (?:the |an? )?)[\"“‘']?$"
)
MEANS_AFTER = re.compile(
    r"[\"”’']?(?: \(|:? (?:means|stands for|is short for) |: | [-–—=] |\s)(?:the |an? )?"
)
CLOSING = re.compile(r"[\"”’' .,]{0,3}\)")
NAME = re.compile(r"\b[A-Z][a-z]+(?: (?:(?:of|for|and|on|the|&) ){0,2}[A-Z][a-z]+){2,6}")
LONGEST_NAME = 120


def uses(text: str) -> tuple[tuple[str, Span, str | None], ...]:
    """Each use, with the long form if it is spelled out there. That is empty if it is unclear."""
    candidates = [found for found in ACRONYM.finditer(text) if _is_acronym(text, found)]
    technical = technical_spans(text) if candidates else []
    covered = {at for span in technical for at in range(span.start, span.end)}
    return tuple(
        (found[1], Span(*found.span()), _spelled_out(text, found))
        for found in candidates
        if found.start() not in covered
    )


def names_by_initials(texts: Iterable[str]) -> dict[str, str]:
    """The names of three words or more, where only one has those initials."""
    names: dict[str, set[str]] = {}
    for text in texts:
        for found in NAME.finditer(text):
            name = found[0].removeprefix("The ")
            initials = "".join(word[0] for word in name.split() if word[0].isupper())
            names.setdefault(initials, set()).add(name)
    return {key: min(each) for key, each in names.items() if len(each) == 1 and len(key) > 2}


def _is_acronym(text: str, found: re.Match[str]) -> bool:
    letters, ahead = found[1], text[max(0, found.start() - 30) : found.start()]
    if (
        letters in word_class("well-known-acronyms")
        or ROMAN.fullmatch(letters)
        or CODE_AFTER.match(text, found.end())
    ):
        return False
    if LABEL_BEFORE.search(ahead) or STATE.search(ahead + letters):
        return False
    neighbours = (CAPITALS_BEFORE.search(ahead), CAPITALS_AFTER.match(text, found.end()))
    if any(each and _is_word(each[1]) for each in neighbours):
        return False
    return not _is_word(letters) or bool(BRACKET_BEFORE.search(ahead) and _spelled_out(text, found))


def _is_word(letters: str) -> bool:
    word = letters.lower()
    return (
        word in FUNCTION_WORDS | {"not", "so", "yes"}
        or word.startswith(("where", "there", "here"))
        or bool(known_lemmas(word))
    )


def _spelled_out(text: str, found: re.Match[str]) -> str | None:
    ahead = text[max(0, found.start() - LONGEST_NAME) : found.start()]
    if bracket := BRACKET_BEFORE.search(ahead):
        long_form = long_form_in(found[1], ahead[: bracket.start()].rstrip(" ,"))
        if long_form or (bracket[0].startswith("(") and CLOSING.match(text, found.end())):
            return long_form
    if means := MEANS_AFTER.match(text, found.end()):
        rest = re.split(r"[).;:]", text[means.end() : means.end() + LONGEST_NAME])[0]
        rest = rest if means[0].strip() or not found.start() else ""
        names = (long_form_in(found[1], rest[: word.end()], True) for word in WORD.finditer(rest))
        if (long_form := next(filter(None, names), "")) or "means" in means[0]:
            return long_form
    return None


def long_form_in(acronym: str, text: str, whole: bool = False) -> str:
    """The end of the text whose initials are the acronym's, or all of it if ``whole``."""
    letters = acronym.lower().replace("&", "")
    words = list(WORD.finditer(text))
    starts = range(len(words) - 1, max(-1, len(words) - 2 * len(letters) - 2), -1)
    for first in starts if not whole else range(min(1, len(words))):
        chosen = [word[0].lower() for word in words[first:]]
        if (
            chosen[0] not in SMALL_WORDS
            and len(chosen) <= 2 * len(letters) + 1
            and _spells(letters, chosen)
        ):
            name = text[words[first].start() :]
            return name.lower() if name[1:].islower() else name
    return ""


def _spells(letters: str, words: Sequence[str]) -> bool:
    """Each word gives its initial and perhaps more letters. A small word may give none."""
    if not words or not letters:
        return not words and not letters
    word, rest = words[0], words[1:]
    if word in SMALL_WORDS and rest and _spells(letters, rest):
        return True
    inside = iter(word[1:])
    for taken in range(1, len(letters) + 1) if word[0] == letters[0] else ():
        if taken > 1 and letters[taken - 1] not in inside:
            break
        if _spells(letters[taken:], rest):
            return True
    return False
