"""Brings a file's answers and labels in: all of them or none, and each only once."""

from django.db import transaction

from annotation.exchange.entries import Entry, at_line
from annotation.exchange.jsonl import is_jsonl, read_jsonl
from annotation.exchange.mturk_reading import read_results
from annotation.exchange.storing import Outcome, store
from annotation.models import Kind, Study
from annotation.models.studies import MAX_ANSWERS
from annotation.studies import defaults_of
from simplifier.errors import InputError
from simplifier.formats.encoding import decode
from simplifier.site.models import User

IMPORTED = {Kind.COMPLEXITY: "Imported word labels", Kind.SUBSTITUTES: "Imported judgments"}
PROPOSAL = "proposal"


def import_file(data: bytes, by: User | None = None, study: Study | None = None) -> Outcome:
    """Add to a study's own items, or else to the imported labels of each kind."""
    entries, skipped = _read(data)
    _check_consistent(entries)
    outcome = Outcome(skipped=skipped)
    with transaction.atomic():
        for kind in Kind:
            group = [entry for entry in entries if entry.kind == kind]
            if group and study and study.kind != kind:
                raise at_line(group[0].line, f"this is for a study of the kind “{kind.label}”.")
            if group:
                outcome.studies.append(target := study or _imported_study(kind))
                store(target, group, by, outcome)
    return outcome


def _read(data: bytes) -> tuple[list[Entry], int]:
    # A workbook goes to the CSV reader, which says what to do about it.
    text = "" if data.startswith((b"PK", b"\xd0\xcf")) else decode(data).text
    entries, skipped = (list(read_jsonl(text)), 0) if is_jsonl(text) else read_results(data)
    if not entries and not skipped:
        raise InputError("The file has no answers or labels.")
    return entries, skipped


def _check_consistent(entries: list[Entry]) -> None:
    first: dict[tuple[str, str, str], tuple[object, int]] = {}
    for entry in entries:
        said: dict[str, object] = {question.key: vote for question, vote in entry.votes.items()}
        for key, value in (said | ({PROPOSAL: entry.proposal} if entry.proposal else {})).items():
            earlier, line = first.setdefault((entry.key, entry.annotator, key), (value, entry.line))
            if earlier != value:
                raise at_line(entry.line, f"this contradicts line {line}. Remove one of them.")


def _imported_study(kind: Kind) -> Study:
    fields = {
        "name": IMPORTED[kind],
        "status": Study.Status.CLOSED,
        "answers_per_item": MAX_ANSWERS,
    }
    defaults = defaults_of(kind) | fields | {"instructions": "", "for_members": False}
    return Study.objects.get_or_create(kind=kind, is_imported=True, defaults=defaults)[0]
