"""Brings a file's answers and labels in: all of them or none, and each only once."""

from django.db import transaction

from annotation.exchange.entries import REJECTED, Entry, at_line
from annotation.exchange.jsonl_reading import is_jsonl, read_jsonl
from annotation.exchange.mturk_reading import read_results
from annotation.exchange.outcome import Outcome
from annotation.exchange.routing import route
from annotation.exchange.storing import store
from annotation.models import Study
from annotation.models.items import PROPOSAL
from annotation.work.participants import bare_name
from simplifier.errors import InputError
from simplifier.formats.encoding import decode
from simplifier.site.models import User


def import_file(data: bytes, by: User | None = None, study: Study | None = None) -> Outcome:
    entries, skipped = _read(data)
    _check_consistent(entries)
    outcome = Outcome(skipped=skipped)
    with transaction.atomic():
        for target, group in route(entries, study, by).items():
            outcome.studies.append(target)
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
    first: dict[tuple[object, ...], tuple[object, int]] = {}
    for entry in (entry for entry in entries if entry.status != REJECTED):
        name = entry.annotator.casefold() if entry.study else bare_name(entry.annotator)
        source = entry.study and entry.study["uid"], entry.key, name, entry.rule
        said: dict[str, object] = {question.key: vote for question, vote in entry.votes.items()}
        for key, value in (said | ({PROPOSAL: entry.proposal} if entry.proposal else {})).items():
            earlier, line = first.setdefault((*source, key), (value, entry.line))
            if earlier != value:
                raise at_line(entry.line, f"this contradicts line {line}. Remove one of them.")
