"""Wording that is not the editor's to change: quotations, and terms that the text defines."""

import re
from collections.abc import Iterable
from typing import Literal

from simplifier.text.edits import Span
from simplifier.text.inflection import forms

Reason = Literal["quotation", "defined term"]

_INSIDE = r"(?:(?!\n\s*\n)[^{}]){{1,3000}}"
QUOTATION = re.compile(
    "|".join(
        (
            "“" + _INSIDE.format("“”") + "”",
            r'(?<![\w"])"(?=\S)' + _INSIDE.format('"') + '"',
            r"(?<!\w)‘(?:[^‘’\n]|’(?=\w)){1,1000}’(?!\w)",
            r"(?<![\w'])'(?=[A-Za-z])(?:[^'\n]|'(?=\w)){1,300}(?<=\S)'(?!\w)",
        )
    )
)
_TERM = r"[\"“‘]([^\W\d][\w -]{1,60}?),?[\"”’]"
DEFINITIONS = (
    re.compile(_TERM + r",? (?:shall )?(?:means?|refers? to|is defined|has the meaning)\b"),
    re.compile(r"\((?:(?:the|an?|each an?|collectively,?(?: the)?) )?" + _TERM + r"\)"),
    re.compile(r"\b(?:[Tt]he term|referred to as(?: the)?|hereinafter(?: the)?) " + _TERM),
    re.compile(r"(?:^|\) )([A-Z][a-z]+(?: [a-z]+){0,2})(?<![Tt]his)(?<! also) means an?y?\b", re.M),
)
PRONOUNS = frozenset({"this", "that", "it", "which"})


def defined_terms(text: str) -> set[str]:
    """The terms, in lower case, that a text defines in the manner of a contract or regulation."""
    terms = {found[1].lower() for pattern in DEFINITIONS for found in pattern.finditer(text)}
    return {term for term in terms if term.split()[0] not in PRONOUNS}


def locked_spans(text: str) -> list[tuple[Span, Reason]]:
    """Every quotation, and every use of a term that this text defines, in order."""
    locks: list[tuple[Span, Reason]] = [
        *((Span(*found.span()), "quotation") for found in QUOTATION.finditer(text)),
        *((span, "defined term") for span in _uses(text, defined_terms(text))),
    ]
    return sorted(locks)


def _uses(text: str, terms: Iterable[str]) -> list[Span]:
    wordings = sorted({form for term in terms for form in forms(term)}, key=len, reverse=True)
    if not wordings:
        return []
    pattern = rf"\b(?:{'|'.join(map(re.escape, wordings))})\b"
    return [Span(*found.span()) for found in re.finditer(pattern, text, re.IGNORECASE)]
