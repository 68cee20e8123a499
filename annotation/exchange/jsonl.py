"""JSON Lines: one annotator's answer about one word or substitute a line, or one final label."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import dropwhile
from typing import Any

from annotation.exchange import entries
from annotation.exchange.entries import Entry
from annotation.models import Assignment, Item, Question, Study
from annotation.models.items import COMPLEX, JUDGMENTS, item_key
from annotation.quality.tallies import by_item, tally
from simplifier.errors import InputError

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
    span = entries.span(text, *(entries.whole(name, record.get(name)) for name in ("start", "end")))
    entry = Entry(line, "", text, "")
    if "annotator" in record:
        entry.annotator = entries.annotator_name("annotator", record["annotator"])
    if record.keys().isdisjoint(("substitute", "proposal", *JUDGMENTS)):
        entry.votes[Question(COMPLEX, *span)] = entries.truth(COMPLEX, record.get(COMPLEX))
        return entry
    if COMPLEX in record:
        raise InputError('give "complex" and a substitute on separate lines.')
    entry.target = span
    if "proposal" in record:
        entry.annotator = entries.annotator_name("annotator", record.get("annotator"))
        entry.proposal = entries.wording("proposal", record["proposal"])
    if not record.keys().isdisjoint(("substitute", *JUDGMENTS)):
        substitute = entries.wording("substitute", record.get("substitute"))
        for asks in [asks for asks in JUDGMENTS if asks in record] or JUDGMENTS:
            entry.votes[Question(asks, *span, substitute)] = entries.truth(asks, record.get(asks))
    return entry


def answer_lines(study: Study) -> Iterator[str]:
    """The answers that count, and the rulings as final labels."""
    answers = defaultdict(list)
    counted = Assignment.objects.counted().filter(item__study=study)
    for answer in counted.values_list("item", "participant__name", "votes", "proposal"):
        answers[answer[0]].append(answer[1:])
    for item in study.items.prefetch_related("rulings"):
        for name, votes, proposal in answers[item.pk]:
            yield from _lines(item, votes, annotator=name)
            if proposal:
                yield _line(item, item.start, item.end, annotator=name, proposal=proposal)
        yield from _lines(item, {ruling.question: ruling.value for ruling in item.rulings.all()})


def label_lines(study: Study) -> Iterator[str]:
    for item, tallies in by_item(tally(study)).items():
        yield from _lines(item, {each.question.key: each.label for each in tallies})


def _lines(item: Item, values: Mapping[str, bool | None], **fields: str) -> Iterator[str]:
    subjects: dict[tuple[int, int, str], dict[str, object]] = defaultdict(dict)
    for question in item.questions:
        if (value := values.get(question.key)) is not None:
            subjects[question[1:]][question.asks] = value
    for (start, end, substitute), said in subjects.items():
        about = {"substitute": substitute} if substitute else {}
        yield _line(item, start, end, **about, **fields, **said)


def _line(item: Item, start: int, end: int, **fields: object) -> str:
    return json.dumps({"text": item.text, "start": start, "end": end, **fields}) + "\n"
