"""A batch for a crowd platform to annotate, and our own answers in the shape of its results."""

from collections.abc import Sequence
from typing import Any

from django.template.loader import render_to_string

from annotation.models import Assignment, Item, Purpose, Question, Study
from annotation.models.items import JUDGMENTS, one_line
from annotation.work.answers import shuffled_candidates
from annotation.work.passages import pieces
from simplifier.formats.spreadsheet import write_rows

BATCH_COLUMNS = ("item", "text", "form")
RESULT_COLUMNS = ("HITId", "AssignmentId", "WorkerId", "AssignmentStatus", "WorkTimeInSeconds")


def write_batch(study: Study) -> bytes:
    """One row a task. Its ``form`` column holds the fields as HTML, for a one-line template."""
    rows = []
    for item in study.items.exclude(purpose=Purpose.QUALIFICATION):
        candidates = shuffled_candidates(item, item.key)
        words = [[question.start, question.end] for question in item.questions]
        context = {"study": study, "item": item, "candidates": candidates}
        html = render_to_string(
            "annotation/mturk_form.html",
            {**context, "pieces": pieces(item.text, words) if item.tokens else []},
        )
        inputs = _inputs(item, item.questions, [each.text for each in candidates])
        # Mechanical Turk refuses emoji in a batch, but not their character references.
        form = " ".join(html.split()).encode("ascii", "xmlcharrefreplace").decode()
        rows.append({**inputs, "form": form})
    return _write(rows, BATCH_COLUMNS)


def write_results(study: Study) -> bytes:
    """One row for each answer that counts."""
    rows = []
    counted = Assignment.objects.counted().filter(item__study=study)
    for answer in counted.prefetch_related("item", "participant"):
        item, votes = answer.item, answer.votes
        asked = [question for question in item.questions if question.key in votes]
        candidates = [
            text for text in item.candidates if sum(each.substitute == text for each in asked) == 2
        ]
        fields: dict[str, Any] = {} if item.tokens else {"proposal": answer.proposal}
        if item.tokens:
            marked = [str(index) for index, question in enumerate(asked) if votes[question.key]]
            fields["marked"] = "|".join(marked) or "none"
        for number, candidate in enumerate(candidates, 1):
            for asks in JUDGMENTS:
                key = Question(asks, item.start, item.end, candidate).key
                fields[f"{asks}_{number}"] = "yes" if votes[key] else "no"
        if not item.tokens and not candidates and not answer.proposal:
            continue  # Half a judgment, imported from JSON Lines, has no place in a row.
        seconds = None if answer.seconds is None else round(answer.seconds)
        who = (item.key, f"{item.key}-{answer.pk}", answer.participant.name, "Approved", seconds)
        rows.append(
            dict(zip(RESULT_COLUMNS, who, strict=True))
            | {f"Input.{name}": cell for name, cell in _inputs(item, asked, candidates).items()}
            | {f"Answer.{name}": cell for name, cell in fields.items()}
        )
    return _write(rows, (*RESULT_COLUMNS, "Input.item", "Input.text"))


def _inputs(item: Item, asked: Sequence[Question], candidates: Sequence[str]) -> dict[str, Any]:
    inputs: dict[str, Any] = {"item": item.key, "text": one_line(item.text)}
    if item.tokens:
        # Two dots, because a spreadsheet would turn 4-9 into a date.
        return inputs | {"words": " ".join(f"{each.start}..{each.end}" for each in asked)}
    numbered = {f"candidate_{number}": text for number, text in enumerate(candidates, 1)}
    return inputs | {"start": item.start, "end": item.end, "word": item.target} | numbered


def _write(rows: list[dict[str, Any]], always: Sequence[str]) -> bytes:
    header = list(dict.fromkeys([*always, *(name for row in rows for name in row)]))
    header.sort(key=lambda name: name == "form" or name.startswith("Answer."))
    return write_rows(header, ([row.get(name) for name in header] for row in rows))
