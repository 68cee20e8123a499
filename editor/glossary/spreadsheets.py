"""A glossary as a spreadsheet: import and export."""

import re
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from typing import Any
from unicodedata import normalize

from django.db import transaction
from django.utils import timezone

from editor.glossary.terms import COLUMNS, MOST_TERMS, check_size, folded, tidy
from editor.models import Rule, Term
from simplifier.errors import InputError
from simplifier.formats.spreadsheet import Row, read_rows, write_rows
from simplifier.site.models import User

AVOID = "avoid"
"""A column of terms that, with nothing else said of them, are to be flagged rather than kept."""
OTHER_NAMES = {
    "term": "terms, word, words, phrase, phrases, word or phrase, word/phrase, expression, "
    "acronym, acronyms, abbreviation, abbreviations, original",
    AVOID: "word to avoid, words to avoid, term to avoid, terms to avoid, instead of, don't use, "
    "don’t use, do not use, don't say, don’t say, jargon, complex word, hard word",
    "rule": "action",
    "replacement": "replacements, prefer, preferred, preferred term, preferred wording, use, "
    "use instead, instead, say, say instead, try, replace with, substitute, suggestion, "
    "alternative, alternatives, plain alternative, plain english, plain english alternative, "
    "plain language, plain language alternative, plain word, simple word, simpler word",
    "definition": "definitions, explanation, meaning, means, description, stands for, long form",
}
ALIASES = {alias: name for name, aliases in OTHER_NAMES.items() for alias in aliases.split(", ")}
RULE_ALIASES = {"always flag": Rule.FLAG, AVOID: Rule.FLAG, "replace": Rule.PREFER}


def import_terms(owner: User | None, data: bytes) -> dict[str, Any]:
    """Add a spreadsheet's terms and update those already listed: all of them, or none."""
    rows = read_rows(data, [("term", AVOID)], list(COLUMNS), ALIASES, bare="term")
    warnings = _check_columns(rows)
    with transaction.atomic():
        listed = {term.folded: term for term in Term.objects.filter(owner=owner)}
        terms = _terms(owner, rows, listed)
        created, updated = [term for term in terms if not term.pk], 0
        for term in terms:
            if term.pk and _meaning(term) != _meaning(listed[term.folded]):
                fields = dict(zip(COLUMNS.values(), _meaning(term), strict=True))
                updated += Term.objects.filter(pk=term.pk).update(
                    **fields, updated_at=timezone.now()
                )
        Term.objects.bulk_create(created, 500, ignore_conflicts=True)
        check_size(owner)
    counts = {"created": len(created), "updated": updated}
    return {**counts, "warnings": warnings} if warnings else counts


def export_terms(terms: Iterable[Term]) -> bytes:
    return write_rows(list(COLUMNS), [_meaning(term) for term in terms])


def _meaning(term: Term) -> list[str]:
    return [getattr(term, field) for field in COLUMNS.values()]


def _check_columns(rows: Sequence[Row]) -> list[str]:
    """Warn of each column that is not read. If it may be the one that matters, refuse the file."""
    used = dict.fromkeys(key for row in rows for key, cell in row.cells.items() if cell.strip())
    known = {*COLUMNS, "term" if "term" in used else AVOID}
    unread = [f"“{key.replace('_', ' ')}”" for key in used if key not in known]
    if unread and len(used) - len(unread) < 2:
        raise InputError(
            f"It is not clear what the column {unread[0]} is for. "
            "Name it “replacement”, “definition” or “rule”, or remove it."
        )
    return [f"The column {name} was not imported." for name in unread]


def _terms(owner: User | None, rows: Sequence[Row], listed: dict[str, Term]) -> Collection[Term]:
    terms: dict[str, Term] = {}
    for row in rows:
        if len(terms) > MOST_TERMS:  # It will be refused anyway.
            break
        phrase = row["term"] or row[AVOID]
        term = copy(listed.get(folded(phrase))) or Term(owner=owner)
        try:
            _fill(term, phrase, row)
            if _meaning(terms.setdefault(term.folded, term))[1:] != _meaning(term)[1:]:
                raise InputError(f"“{term.phrase}” is listed twice, in different ways. Keep one.")
        except InputError as error:
            raise InputError(f"Line {row.line}: {error}") from None
    return terms.values()


def _fill(term: Term, phrase: str, row: Row) -> None:
    """What the file has no column for stays as it is."""
    term.phrase = phrase
    for field in ("replacement", "definition"):
        if field in row.cells:
            setattr(term, field, row[field])
    named = " ".join(re.findall(r"[^\W_]+", normalize("NFKC", row["rule"]).lower()))
    term.rule = RULE_ALIASES.get(named, named) or _implied_rule(term, row)
    if term.rule not in Rule.values:
        raise InputError(f"“{row['rule']}” is not a rule. Use keep, flag, prefer or explain.")
    tidy(term)


def _implied_rule(term: Term, row: Row) -> str:
    needs = {Rule.PREFER.value: term.replacement, Rule.EXPLAIN.value: term.definition}
    avoided = not row["term"]
    if row["replacement"]:
        return Rule.PREFER
    if term.rule and needs.get(term.rule) != "" and not (avoided and term.rule == Rule.KEEP):
        return term.rule
    return Rule.EXPLAIN if term.definition else Rule.FLAG if avoided else Rule.KEEP
