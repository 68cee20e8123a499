"""Wording that is not the editor's to change: quotations, and terms that a document defines."""

import re
from collections.abc import Collection, Iterable
from typing import get_args

from simplifier.findings import Lock
from simplifier.formats.blocks import Block
from simplifier.review.context import Context
from simplifier.review.quotations import quotations
from simplifier.text.edits import Span
from simplifier.text.phrases import phrases

LOCKS: tuple[Lock, ...] = get_args(Lock)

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


def locked_spans(
    block: Block, context: Context, unlocked: Collection[str] = ()
) -> list[tuple[Span, Lock]]:
    """Every quotation in a block, then every use of a term that the document defines."""
    quoted = quotations(block, context.continued_quotation, context.unfinished_quotation)
    defined = phrases(context.defined_terms).find(block.text)
    locks: list[tuple[Span, Lock]] = [
        *((span, "quotation") for span in quoted),
        *((span, "defined term") for span, _ in defined),
    ]
    return [(span, reason) for span, reason in locks if reason not in unlocked]


def lock_at(locks: Iterable[tuple[Span, Lock]], place: Span) -> Lock | None:
    return next((reason for span, reason in locks if span.overlaps(place)), None)
