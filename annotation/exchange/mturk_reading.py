"""Batch results, as Mechanical Turk and Turkle write them: one row an assignment."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from annotation.exchange import entries
from annotation.exchange.entries import Entry
from annotation.models import Question
from annotation.models.items import COMPLEX, JUDGMENTS, item_key
from simplifier.errors import InputError
from simplifier.formats.spreadsheet import Row, column_key, read_rows

REQUIRED = ("WorkerId", "Input.text")
OPTIONAL = ("AssignmentId", "AssignmentStatus", "WorkTimeInSeconds", "Input.item", "Input.words")
STATUSES = ("", "submitted", "approved", "rejected")
NO_ANSWER = "{}"
"""What Mechanical Turk writes for an empty field."""
_UNCHECKED = ("", "false", "0", "off", "no", NO_ANSWER)


def read_results(data: bytes) -> tuple[list[Entry], int]:
    """Return the entries, and how many rows were skipped as rejected or repeated."""
    found: list[Entry] = []
    seen: set[str] = set()
    rows = read_rows(data, REQUIRED, OPTIONAL)
    for row in rows:
        id, status = row["AssignmentId"], row["AssignmentStatus"].lower()
        try:
            if status not in STATUSES:
                raise InputError("AssignmentStatus must be Submitted, Approved or Rejected.")
            if status != "rejected" and id not in seen:
                found.append(_entry(row))
                seen.update(filter(None, [id]))
        except InputError as fault:
            raise entries.at_line(row.line, fault) from None
    return found, len(rows) - len(found)


def _entry(row: Row) -> Entry:
    text = entries.prose("Input.text", row.cells[column_key("Input.text")])
    entry = Entry(row.line, "", text, entries.annotator_name("WorkerId", row["WorkerId"]))
    if time := row["WorkTimeInSeconds"]:
        entry.seconds = entries.whole("WorkTimeInSeconds", time)
    answers = _answers(row)
    if row["Input.words"]:
        entry.votes = _marks(row["Input.words"], text, answers)
    else:
        ends = (entries.whole(name, row[name]) for name in ("Input.start", "Input.end"))
        span = entries.span(text, *ends)
        if COMPLEX in answers:
            entry.votes[Question(COMPLEX, *span)] = entries.truth(
                "Answer.complex", answers[COMPLEX]
            )
        else:
            entry.target, entry.votes = span, dict(_judgments(row, span, answers))
            if proposal := answers.get("proposal"):
                entry.proposal = entries.wording("Answer.proposal", proposal)
            if not entry.votes and not entry.proposal:
                raise InputError("there is no Answer.complex, and no Input.candidate_1.")
    entry.key = row["Input.item"].lower() or item_key(text, *entry.target or ())
    return entry


def _marks(words: str, text: str, answers: Mapping[str, str]) -> dict[Question, bool]:
    questions = []
    for word in words.split():
        start, _, end = word.partition("..")
        ends = entries.whole("Input.words", start), entries.whole("Input.words", end)
        questions.append(Question(COMPLEX, *entries.span(text, *ends)))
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
    for column in row.cells:
        if (numbered := re.fullmatch(r"input\.candidate_?(\d+)", column)) and row[column]:
            candidate = entries.wording(f"Input.candidate_{numbered[1]}", row[column])
            for asks in JUDGMENTS:
                name = f"{asks}_{numbered[1]}"
                value = entries.truth(f"Answer.{name}", answers.get(name))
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
