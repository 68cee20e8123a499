"""A batch for a crowd platform to annotate, and our own answers in the shape of its results."""

import json
import re
from collections.abc import Sequence
from typing import Any

from django.db.models import Q
from django.template.loader import render_to_string

from annotation.exchange.descriptions import describe_study
from annotation.models import Assignment, Item, Purpose, Question, Study
from annotation.models.items import JUDGMENTS, STEPS, one_line, verdict_of
from annotation.work.answers import shuffled_candidates, shuffled_rewrites
from annotation.work.instructions import VERDICT_WORDS
from annotation.work.passages import pieces
from simplifier.formats.spreadsheet import write_rows

BATCH_COLUMNS = ("item", "text", "form")
RESULT_COLUMNS = ("HITId", "AssignmentId", "WorkerId", "AssignmentStatus", "WorkTimeInSeconds")
_EMOJI = re.compile(r"[\U00010000-\U0010ffff]")
_ESCAPED = re.compile(r"&#(10|38|6[5-9]\d{3}|[7-9]\d{4}|\d{6}|10\d{5}|110\d{4});")


def unescape(text: str) -> str:
    """Undo the character references that we write into cells."""
    return _ESCAPED.sub(lambda found: chr(int(found[1])), text)


def write_template(study: Study) -> str:
    """Mechanical Turk looks for a field in the template itself, before it fills in ``form``."""
    return render_to_string("annotation/mturk_template.html")


def write_batch(study: Study) -> bytes:
    """One row a task. Its ``form`` column holds the instructions and the fields, as HTML."""
    rows, about = [], json.dumps(describe_study(study))
    for item in study.items.exclude(purpose=Purpose.QUALIFICATION):
        candidates, rewrites = (
            shuffled_candidates(item, item.key),
            shuffled_rewrites(item, item.key),
        )
        words = [[question.start, question.end] for question in item.questions]
        context = {
            "study": study,
            "item": item,
            "pieces": pieces(item.text, words) if item.tokens else [],
            "candidates": candidates,
            "rewrites": rewrites,
            "verdict_words": VERDICT_WORDS,
        }
        html = " ".join(render_to_string("annotation/mturk_form.html", context).split())
        form = html.encode("ascii", "xmlcharrefreplace").decode().replace("$", "&#36;")
        wordings = rewrites or [each.text for each in candidates]
        rows.append({**_inputs(item, item.questions, wordings, about), "form": form})
    # Mechanical Turk refuses characters of four bytes, and reads a byte order mark as a letter.
    batch = _write(rows, BATCH_COLUMNS).decode("utf-8-sig")
    return _EMOJI.sub(lambda found: f"&#{ord(found[0])};", batch).encode()


def write_results(study: Study) -> bytes:
    """One row for each answer that counts, and each to a gold item."""
    rows, about = [], json.dumps(describe_study(study))
    gold = Q(item__purpose=Purpose.GOLD, participant__excluded=False)
    answers = Assignment.objects.answers().filter(Q(slot__isnull=False) | gold, item__study=study)
    for answer in answers.order_by("answered_at", "id").prefetch_related(
        "item__rulings", "participant"
    ):
        item = answer.item
        asked = [question for question in item.questions if question.key in answer.votes]
        wordings, fields = _answers(answer, asked)
        if not item.tokens and not wordings and not answer.proposal:
            continue  # Half a judgment, imported from JSON Lines, has no place in a row.
        inputs = _inputs(item, asked, wordings, about)
        if rulings := {r.question: r.value for r in item.rulings.all() if not r.is_label}:
            inputs["rulings"] = json.dumps(rulings)
        seconds = None if answer.seconds is None else round(answer.seconds)
        who = (item.key, f"{item.key}-{answer.pk}", answer.participant.name, "Approved", seconds)
        rows.append(
            dict(zip(RESULT_COLUMNS, who, strict=True))
            | {f"Input.{name}": cell for name, cell in inputs.items()}
            | {f"Answer.{name}": cell for name, cell in fields.items()}
        )
    return _write(rows, (*RESULT_COLUMNS, "Input.item", "Input.text"))


def _answers(answer: Assignment, asked: Sequence[Question]) -> tuple[list[str], dict[str, str]]:
    """Return the substitutes or rewrites that it judges in full, and its fields."""
    item, votes = answer.item, answer.votes
    if item.tokens:
        marked = [str(index) for index, question in enumerate(asked) if votes[question.key]]
        return [], {"marked": "|".join(marked) or "none"}
    wordings: list[str] = []
    fields = {} if item.rewrites else {"proposal": answer.proposal}
    for wording in item.rewrites or item.candidates:
        said = {each.asks: votes[each.key] for each in asked if each.substitute == wording}
        if len(said) == len(STEPS if item.rewrites else JUDGMENTS):
            wordings.append(wording)
            cells = {asks: "yes" if vote else "no" for asks, vote in said.items()}
            cells = {"verdict": verdict_of(said) or ""} if item.rewrites else cells
            fields |= {f"{name}_{len(wordings)}": cell for name, cell in cells.items()}
    return wordings, fields


def _inputs(
    item: Item, asked: Sequence[Question], wordings: Sequence[str], study: str
) -> dict[str, Any]:
    texts = {"text": item.text} | ({"word": item.target} if item.target else {})
    name = "rewrite" if item.rewrites else "candidate"
    texts |= {f"{name}_{number}": text for number, text in enumerate(wordings, 1)}
    inputs: dict[str, Any] = {"item": item.key}
    for column, text in texts.items():
        cell = re.sub(r"&(?=#\d+;)", "&#38;", text)
        # A passage keeps its offsets, and a rewrite its list.
        inputs[column] = one_line(cell.replace("\n", "&#10;") if "rewrite" in column else cell)
    if item.tokens:
        # Two dots, because a spreadsheet would turn 4-9 into a date.
        inputs["words"] = " ".join(f"{each.start}..{each.end}" for each in asked)
    elif item.target:
        inputs |= {"start": item.start, "end": item.end}
    return inputs | {"purpose": item.purpose, "random": int(item.is_random), "study": study}


def _write(rows: list[dict[str, Any]], always: Sequence[str]) -> bytes:
    header = list(dict.fromkeys([*always, *(name for row in rows for name in row)]))
    header.sort(key=lambda name: name == "form" or name.startswith("Answer."))
    return write_rows(header, ([row.get(name) for name in header] for row in rows))
