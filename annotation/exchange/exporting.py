"""The files that a study can be downloaded as."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from annotation.exchange.jsonl_writing import answer_lines, label_lines
from annotation.exchange.mturk_writing import write_batch, write_results, write_template
from annotation.models import Study
from simplifier.errors import InputError

MEDIA_TYPES = {
    "jsonl": "application/jsonl",
    "csv": "text/csv; charset=utf-8",
    "html": "text/plain; charset=utf-8",
}


@dataclass(frozen=True)
class Export:
    title: str
    description: str
    suffix: str
    write: Callable[[Study], Iterable[str | bytes]]


EXPORTS = {
    "labels": Export(
        "Labels", "One label a line, with the rule that made it.", "jsonl", label_lines
    ),
    "answers": Export(
        "Answers", "The votes that count, proposals, gold items and rulings.", "jsonl", answer_lines
    ),
    "study": Export(
        "Whole study",
        "Its settings, items and all answers, to move it to another installation.",
        "jsonl",
        lambda study: answer_lines(study, whole=True),
    ),
    "mturk-results": Export(
        "MTurk results",
        "One row for each answer, with its annotator and time.",
        "csv",
        lambda study: [write_results(study)],
    ),
    "mturk-batch": Export(
        "MTurk batch",
        "One row for each item, to annotate on another platform.",
        "csv",
        lambda study: [write_batch(study)],
    ),
    "mturk-template": Export(
        "MTurk template",
        "The task’s layout, to use with the batch.",
        "html",
        lambda study: [write_template(study)],
    ),
}


def exports_of(study: Study) -> dict[str, Export]:
    return {
        name: each
        for name, each in EXPORTS.items()
        if not (study.is_imported and name in ("mturk-batch", "mturk-template"))
    }


def download(study: Study, name: str) -> StreamingHttpResponse:
    if (export := exports_of(study).get(name)) is None:
        raise InputError(f"Choose one of these exports: {', '.join(exports_of(study))}.")
    filename = f"{slugify(study.name)[:60] or 'study'}-{name}.{export.suffix}"
    return StreamingHttpResponse(
        export.write(study),
        content_type=MEDIA_TYPES[export.suffix],
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
