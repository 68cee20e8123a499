"""Batch results, as Mechanical Turk and Turkle write them: one row an assignment."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from annotation.exchange import entries
from annotation.exchange.entries import APPROVED, REJECTED, RULING, Entry
from annotation.exchange.mturk_writing import unescape
from annotation.models import Kind, Question
from annotation.models.items import COMPLEX, JUDGMENTS, PROPOSAL, item_key
from simplifier.errors import InputError
from simplifier.formats.blocks import printable
from simplifier.formats.spreadsheet import Row, column_key, read_rows

REQUIRED = ("WorkerId", "Input.text")
OPTIONAL = ("AssignmentId", "AssignmentStatus", "WorkTimeInSeconds", "Input.item", "Input.words")
STATUSES = ("", "submitted", APPROVED, REJECTED)
MAX_ID = 100
NO_ANSWER = "{}"
"""What Mechanical Turk writes for an empty field."""
_UNCHECKED = ("", "false", "0", "off", "no", NO_ANSWER)


def read_results(data: bytes) -> tuple[list[Entry], int]:
    """Return the entries, rejected ones too, and how many rows were skipped as repeats."""
    found: list[Entry] = []
    seen: set[str] = set()
    skipped = 0
    for row in read_rows(data, REQUIRED, OPTIONAL):
        # A requester rejects a row by writing the reason in its Reject column.
        status = REJECTED if row["Reject"] else row["AssignmentStatus"].lower()
        try:
            if status not in STATUSES:
                raise InputError("AssignmentStatus must be Submitted, Approved or Rejected.")
            if status != REJECTED and row["AssignmentId"] in seen:
                skipped += 1
                continue
            found.append(entry := _assignment(row, status))
            if status != REJECTED:
                seen.update(filter(None, [row["AssignmentId"]]))
                _read_answers(entry, row)
                found += _rulings(entry, row)
        except InputError as fault:
            if status != REJECTED:
                raise entries.at_line(row.line, fault) from None
            skipped += 1  # Nothing like it can have been imported.
    return found, skipped


def _assignment(row: Row, status: str) -> Entry:
    """Who answered which item. That is all that a rejected row must say."""
    text = entries.prose("Input.text", _input(row, "text"))
    entry = Entry(row.line, Kind.COMPLEXITY, text, status=status)
    entry.annotator = entries.annotator_name("WorkerId", row["WorkerId"])
    if '"uid"' in row["Input.study"]:
        entry.study = entries.study(row["Input.study"])
        entry.item = entries.use(row["Input.purpose"], row["Input.random"])
    if row["Input.rewrite_1"]:
        entry.kind = Kind.REWRITES
    elif not row["Input.words"]:
        start, end = (entries.whole(name, row[name]) for name in ("Input.start", "Input.end"))
        span = entries.span(text, start, end, _input(row, "word"), bool(entry.study))
        answers = _answers(row)
        if COMPLEX not in answers and (PROPOSAL in answers or any(_numbered(row, "candidate"))):
            entry.kind, entry.target = Kind.SUBSTITUTES, span
        else:
            entry.only_question = Question(COMPLEX, *span).key
            entry.votes[Question(COMPLEX, *span)] = False
    entry.key = row["Input.item"].lower()[:MAX_ID] or item_key(text, *entry.target or ())
    entry.is_keyed = bool(row["Input.item"])
    # Our own exports make up an id and call every answer approved, which no platform has said.
    if not row["AssignmentId"].lower().startswith(f"{entry.key}-"):
        entry.platform_id = printable(row["AssignmentId"])[:MAX_ID]
    elif status == APPROVED:
        entry.status = ""
    return entry


def _read_answers(entry: Entry, row: Row) -> None:
    if time := row["WorkTimeInSeconds"]:
        entry.seconds = entries.whole("WorkTimeInSeconds", time)
    answers = _answers(row)
    if entry.kind == Kind.REWRITES:
        for number, rewrite in _numbered(row, "rewrite"):
            name, text = f"verdict_{number}", entries.prose(f"Input.rewrite_{number}", rewrite)
            entry.votes |= entries.verdict(f"Answer.{name}", answers.get(name), text.strip())
    elif entry.target:
        entry.votes = dict(_judgments(row, entry.target, answers))
        if proposal := answers.get(PROPOSAL):
            entry.proposal = entries.wording("Answer.proposal", proposal)
        if not entry.votes and not entry.proposal:
            raise InputError("there is no Answer.complex, and no Input.candidate_1.")
    elif entry.only_question:
        entry.votes = dict.fromkeys(
            entry.votes, entries.truth("Answer.complex", answers.get(COMPLEX))
        )
    else:
        entry.votes = _marks(row["Input.words"], entry, answers)


def _rulings(answer: Entry, row: Row) -> list[Entry]:
    """Our own results have the item's rulings, as JSON by question key."""
    if not (answer.study and row["Input.rulings"]):
        return []
    try:
        ruled = dict(json.loads(row["Input.rulings"]))
    except (ValueError, TypeError, RecursionError):
        raise InputError("Input.rulings is not a JSON object.") from None
    votes = {
        q: entries.truth("Input.rulings", ruled[q.key]) for q in answer.votes if q.key in ruled
    }
    return [replace(answer, annotator="", proposal="", status="", votes=votes, rule=RULING)]


def _input(row: Row, name: str) -> str:
    """A cell as it stands, with the emoji that our batch had to spell out."""
    cell = row.cells.get(column_key(f"Input.{name}"), "")
    return unescape(cell) if row["Input.item"] else cell


def _numbered(row: Row, name: str) -> Iterator[tuple[str, str]]:
    for column in row.cells:
        if (numbered := re.fullmatch(rf"input\.({name}_?(\d+))", column)) and row[column]:
            yield numbered[2], _input(row, numbered[1])


def _marks(words: str, entry: Entry, answers: Mapping[str, str]) -> dict[Question, bool]:
    questions = []
    for word in words.split():
        start, _, end = word.partition("..")
        ends = entries.whole("Input.words", start), entries.whole("Input.words", end)
        questions.append(
            Question(COMPLEX, *entries.span(entry.text, *ends, ours=bool(entry.study)))
        )
    if not answers.get("marked"):
        raise InputError('"Answer.marked" is blank. Reject the row, or write "none" in it.')
    numbers = re.findall(r"[^\s|,;\[\]]+", answers["marked"].lower().replace("none", ""))
    marked = {entries.whole("Answer.marked", number) for number in numbers}
    if marked and max(marked) >= len(questions):
        raise InputError(
            f"word {max(marked)} is marked, but the words are 0 to {len(questions) - 1}."
        )
    return {question: index in marked for index, question in enumerate(questions)}


def _judgments(
    row: Row, span: tuple[int, int], answers: Mapping[str, str]
) -> Iterator[tuple[Question, bool]]:
    for number, wording in _numbered(row, "candidate"):
        candidate = entries.wording(f"Input.candidate_{number}", wording)
        for asks in JUDGMENTS:
            value = entries.truth(f"Answer.{asks}_{number}", answers.get(f"{asks}_{number}"))
            yield Question(asks, *span, candidate), value


def _answers(row: Row) -> dict[str, str]:
    """Give each field one value. The chosen options of a group are joined by bars.

    A field ``fits_1`` may come as itself, as ``fits_1.yes``, or nested in ``taskAnswers``.
    """
    flat = {key[len("answer.") :]: row[key] for key in row.cells if key.startswith("answer.")}
    if packed := flat.pop("taskanswers", ""):
        try:
            flat |= dict(_flatten(json.loads(packed), ()))
        except (ValueError, RecursionError):
            raise InputError("Answer.taskAnswers is not JSON.") from None
    values = defaultdict(list)
    for name, value in flat.items():
        field, *options = name.split(".")
        if options and value.lower() not in _UNCHECKED:
            values[field].append(options[0])
        elif not options and value not in ("", NO_ANSWER):
            values[field].append(value)
    return {field: "|".join(dict.fromkeys(chosen)) for field, chosen in values.items()}


def _flatten(value: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flatten(inner, (*path, column_key(name)))
    elif isinstance(value, list) and not path:
        for inner in value:
            yield from _flatten(inner, path)
    elif value is not None:
        yield ".".join(path), str(value).strip()
