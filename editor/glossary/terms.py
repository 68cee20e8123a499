"""The terms that apply to a text, and adding one."""

from functools import lru_cache
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Count, Max

from editor.models import Document, Rule, Term
from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, printable
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User
from simplifier.text.phrases import ACRONYM, Phrases

MOST_TERMS = 10_000
COLUMNS = {
    "term": "phrase",
    "rule": "rule",
    "replacement": "replacement",
    "definition": "definition",
}


def stamp(user_id: int, document_id: UUID | None = None) -> str:
    """A value that changes whenever the terms that ``glossary_of`` gives do."""
    terms = Term.objects.of(user_id) | Term.objects.added_to(document_id)
    return "{count} {latest}".format_map(
        terms.aggregate(count=Count("id"), latest=Max("updated_at"))
    )


def glossary_of(user_id: int, document_id: UUID | None = None) -> Phrases[Term]:
    """The team's terms; over them the user's, and those that others added to their document."""
    if not Term.objects.added_to(document_id).exists():
        document_id = None  # So that a user's documents share one entry in the cache.
    return _glossary(user_id, document_id, stamp(user_id, document_id))


@lru_cache(maxsize=8)
def _glossary(user_id: int, document_id: UUID | None, stamp: str) -> Phrases[Term]:
    own = Term.objects.filter(owner=user_id) | Term.objects.added_to(document_id)
    lists = (Term.objects.filter(owner=None), own.order_by("updated_at"))
    return Phrases(*({term.phrase: term for term in terms} for terms in lists))


def folded(phrase: str) -> str:
    """The same for two spellings of one term. "WHO" is not "who", which it would not match."""
    phrase = _one_line(phrase)
    return phrase if ACRONYM.fullmatch(phrase) else phrase.lower()


@transaction.atomic
def add_to_document(term: Term, document: Document) -> Term:
    """Save a new term so that it also holds in someone else's document."""
    listed = Term.objects.filter(owner=term.owner, folded=folded(term.phrase)).first()
    if listed and term.owner:  # Changing it in their own glossary would do nothing here.
        term.pk, term.definition = listed.pk, term.definition or listed.definition
    save_term(term).documents.add(document)
    return term


def save_term(term: Term) -> Term:
    tidy(term)
    try:
        with transaction.atomic():
            term.save()
            check_size(term.owner)
    except IntegrityError:
        raise Conflict(f"“{term.phrase}” is already in this glossary. Change it there.") from None
    return term


def tidy(term: Term) -> None:
    for column, field in COLUMNS.items():
        value = _one_line(getattr(term, field))
        if len(value) > (limit := getattr(Term, field).field.max_length):
            raise InputError(f"The {column} is too long: the limit is {limit} characters.")
        setattr(term, field, value)
    term.folded = folded(term.phrase)
    if not any(map(str.isalnum, term.phrase)):
        raise InputError("A term needs a word or phrase.")
    if term.rule == Rule.PREFER and folded(term.replacement) in ("", term.folded):
        raise InputError(f"Give the wording to prefer to “{term.phrase}” as its replacement.")
    if term.rule == Rule.EXPLAIN and not term.definition:
        raise InputError(f"Give a definition that explains “{term.phrase}”.")


def _one_line(text: str) -> str:
    return " ".join(printable(text).replace(OBJECT, " ").split())


def check_size(owner: User | None) -> None:
    if Term.objects.filter(owner=owner).count() > MOST_TERMS:
        raise InputError(f"A glossary can hold {MOST_TERMS:,} terms. Remove some first.")
