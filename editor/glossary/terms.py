"""Keeping a glossary: its terms one by one, or as a spreadsheet."""

from collections.abc import Iterable
from functools import lru_cache

from django.db import IntegrityError, transaction
from django.db.models import Count, Max
from django.utils import timezone

from editor.models import Rule, Term
from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, printable
from simplifier.formats.spreadsheet import Row, read_rows, write_rows
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User
from simplifier.text.phrases import Phrases

MOST_TERMS = 10_000
COLUMNS = {
    "term": "phrase",
    "rule": "rule",
    "replacement": "replacement",
    "definition": "definition",
}
ALIASES = {
    "word": "term",
    "phrase": "term",
    "action": "rule",
    "prefer": "replacement",
    "preferred": "replacement",
    "explanation": "definition",
    "meaning": "definition",
}
RULE_ALIASES = {"always flag": Rule.FLAG, "replace": Rule.PREFER}


def stamp(user_id: int) -> str:
    """A value that changes whenever the user's terms or the team's do."""
    return "{count} {latest}".format_map(
        Term.objects.of(user_id).aggregate(count=Count("id"), latest=Max("updated_at"))
    )


def glossary_of(user_id: int) -> Phrases[Term]:
    return _glossary(user_id, stamp(user_id))


@lru_cache(maxsize=8)
def _glossary(user_id: int, stamp: str) -> Phrases[Term]:
    team, personal = (Term.objects.filter(owner=owner) for owner in (None, user_id))
    return Phrases(*({term.phrase: term for term in terms} for terms in (team, personal)))


def save_term(term: Term) -> Term:
    _tidy(term)
    try:
        with transaction.atomic():
            term.save()
            _check_size(term.owner)
    except IntegrityError:
        raise Conflict(f"“{term.phrase}” is already in this glossary. Change it there.") from None
    return term


def import_terms(owner: User | None, data: bytes) -> dict[str, int]:
    """Add a spreadsheet's terms and update those already listed: all of them, or none."""
    rows = read_rows(data, ["term"], ["rule", "replacement", "definition"], ALIASES)
    terms: dict[str, Term] = {}
    for row in rows:
        if len(terms) > MOST_TERMS:  # It will be refused anyway.
            break
        try:
            term = _from_row(owner, row)
            if _meaning(terms.setdefault(term.folded, term))[1:] != _meaning(term)[1:]:
                raise InputError(f"“{term.phrase}” is listed twice, in different ways. Keep one.")
        except InputError as error:
            raise InputError(f"Line {row.line}: {error}") from None
    with transaction.atomic():
        listed = {term.folded: term for term in Term.objects.filter(owner=owner)}
        created = [term for folded, term in terms.items() if folded not in listed]
        updated = 0
        for folded in terms.keys() & listed.keys():
            if (new := _meaning(terms[folded])) != _meaning(listed[folded]):
                fields = dict(zip(COLUMNS.values(), new, strict=True), updated_at=timezone.now())
                updated += Term.objects.filter(pk=listed[folded].pk).update(**fields)
        Term.objects.bulk_create(created, 500, ignore_conflicts=True)
        _check_size(owner)
    return {"created": len(created), "updated": updated}


def export_terms(terms: Iterable[Term]) -> bytes:
    return write_rows(list(COLUMNS), [_meaning(term) for term in terms])


def _meaning(term: Term) -> list[str]:
    return [getattr(term, field) for field in COLUMNS.values()]


def _from_row(owner: User | None, row: Row) -> Term:
    rule = " ".join(row["rule"].lower().replace("_", " ").replace("-", " ").split())
    if not rule:
        rule = "prefer" if row["replacement"] else "explain" if row["definition"] else "keep"
    term = Term(owner=owner, **{field: row[column] for column, field in COLUMNS.items()})
    term.rule = RULE_ALIASES.get(rule, rule)
    if term.rule not in Rule.values:
        raise InputError(f"“{row['rule']}” is not a rule. Use keep, flag, prefer or explain.")
    _tidy(term)
    return term


def _tidy(term: Term) -> None:
    for column, field in COLUMNS.items():
        value = " ".join(printable(getattr(term, field)).replace(OBJECT, " ").split())
        if len(value) > (limit := getattr(Term, field).field.max_length):
            raise InputError(f"The {column} is too long: the limit is {limit} characters.")
        setattr(term, field, value)
    term.folded = term.phrase.lower()
    if not any(map(str.isalnum, term.phrase)):
        raise InputError("A term needs a word or phrase.")
    if term.rule == Rule.PREFER and term.replacement.lower() in ("", term.folded):
        raise InputError(f"Give the wording to prefer to “{term.phrase}” as its replacement.")
    if term.rule == Rule.EXPLAIN and not term.definition:
        raise InputError(f"Give a definition that explains “{term.phrase}”.")


def _check_size(owner: User | None) -> None:
    if Term.objects.filter(owner=owner).count() > MOST_TERMS:
        raise InputError(f"A glossary can hold {MOST_TERMS:,} terms. Remove some first.")
