"""JSON Lines: one annotator's answer about a word, substitute or rewrite a line, or a label."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile
from typing import Any

from annotation.exchange import entries
from annotation.exchange.descriptions import read_item
from annotation.exchange.entries import IMPORTED, RULING, Entry
from annotation.models import Kind, Question, Study
from annotation.models.items import COMPLEX, JUDGMENTS, PROPOSAL, STEPS, item_key, verdict_of
from simplifier.errors import InputError

RULES = (*Study.Aggregation.values, RULING, IMPORTED, PROPOSAL)
_RECORD = re.compile(r"^[^\S\r\n]*(?:\[\s*)?\{", re.MULTILINE)
_LINE_END = re.compile(r"\r\n?|\n")
_HEAD_LINES = 20


def is_jsonl(text: str) -> bool:
    head = _LINE_END.split(text.lstrip(), _HEAD_LINES)[:_HEAD_LINES]
    return bool(_RECORD.search("\n".join(head)))


def read_jsonl(text: str) -> Iterator[Entry]:
    if re.match(r"\s*\[\s*\{", text):
        raise InputError("This is one JSON list. Write one object on each line, without commas.")
    key_of, prose = lru_cache(maxsize=64)(item_key), lru_cache(maxsize=64)(entries.prose)
    lines = enumerate(_LINE_END.split(text), 1)
    for number, line in dropwhile(lambda pair: not re.search("[{}]", pair[1]), lines):
        if line := line.strip().lstrip("\ufeff"):
            try:
                record = _record(line)
                given = record.get("text")
                passage = (prose if isinstance(given, str) else entries.prose)("text", given)
                entry = _entry(number, passage, record)
                entry.key = key_of(passage, *entry.target or ())
            except InputError as fault:
                raise entries.at_line(number, fault) from None
            yield entry


def _record(line: str) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise InputError("this is not one JSON object. Check its quotes, commas and braces.")
    return {
        name.strip().lower(): value for name, value in record.items() if value not in (None, "")
    }


def _entry(line: int, text: str, record: dict[str, Any]) -> Entry:
    # Other programs' files may have a "study" of their own. Ours is an object with a "uid".
    is_ours = isinstance(record.get("study"), dict) and "uid" in record["study"]
    study = entries.study(json.dumps(record["study"])) if is_ours else None
    entry = Entry(line, Kind.COMPLEXITY, text, study=study)
    entry.item = entries.use(record.get("purpose") if study else None, record.get("random"))
    if "annotator" in record:
        entry.annotator = entries.annotator_name("annotator", record["annotator"])
    if study:
        _read_exported(entry, record)
    if study and "item" in record:
        entry.kind = Kind(study["kind"])
        entry.item |= read_item(record["item"], text, entry.kind)
        entry.target = _span(entry, record) if entry.kind == Kind.SUBSTITUTES else None
    elif not record.keys().isdisjoint(("rewrite", "verdict")):
        entry.kind, entry.votes = Kind.REWRITES, _steps(record)
    elif record.keys().isdisjoint(("substitute", PROPOSAL, *JUDGMENTS)):
        question = Question(COMPLEX, *_span(entry, record))
        entry.votes[question] = entries.truth(COMPLEX, record.get(COMPLEX))
    else:
        _read_substitute(entry, record)
    return entry


def _span(entry: Entry, record: dict[str, Any]) -> tuple[int, int]:
    start, end = (entries.whole(name, record.get(name)) for name in ("start", "end"))
    word = record.get("word")
    return entries.span(entry.text, start, end, word, ours=bool(entry.study and word))


def _read_exported(entry: Entry, record: dict[str, Any]) -> None:
    if "rule" in record:
        entry.rule = entries.choice("rule", record["rule"], RULES)
    if "at" in record:
        entry.at = entries.moment("at", record["at"])
    if "seconds" in record:
        entry.seconds = entries.whole("seconds", record["seconds"])
    entry.counts = entries.truth("counts", record.get("counts", True))
    entry.excluded = entries.truth("excluded", record.get("excluded", False))


def _steps(record: dict[str, Any]) -> dict[Question, bool]:
    """A ruling may answer only some steps of a verdict."""
    rewrite = entries.prose("rewrite", record.get("rewrite")).strip()
    steps = {
        Question(asks, 0, 0, rewrite): entries.truth(asks, record[asks])
        for asks in STEPS
        if asks in record
    }
    if steps and verdict_of({q.asks: vote for q, vote in steps.items()}) == record.get("verdict"):
        return steps
    return entries.verdict("verdict", record.get("verdict"), rewrite)


def _read_substitute(entry: Entry, record: dict[str, Any]) -> None:
    if COMPLEX in record:
        raise InputError('give "complex" and a substitute on separate lines.')
    entry.kind = Kind.SUBSTITUTES
    entry.target = span = _span(entry, record)
    if PROPOSAL in record:
        entry.annotator = entries.annotator_name("annotator", record.get("annotator"))
        entry.proposal = entries.wording(PROPOSAL, record[PROPOSAL])
    if record.keys().isdisjoint(("substitute", *JUDGMENTS)):
        return
    substitute = entries.wording("substitute", record.get("substitute"))
    if entry.rule == PROPOSAL and not entry.annotator:
        entry.votes[Question(PROPOSAL, *span, substitute)] = True
        return
    for asks in [asks for asks in JUDGMENTS if asks in record] or JUDGMENTS:
        entry.votes[Question(asks, *span, substitute)] = entries.truth(asks, record.get(asks))
