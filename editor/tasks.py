"""Background work, and which blocks go to which job.

A block that needs work is ``pending``, and names its job once it has one. What an editor is waiting
for goes to the interactive queue. The rest goes to the documents queue a few chunks at a time, each
followed by the next at the back of the queue, so that documents take turns.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Length
from django.http import Http404
from django.shortcuts import get_object_or_404

from editor.analysis import checking, meaning
from editor.analysis.examination import Examiner, digest
from editor.analysis.options import options_of
from editor.analysis.progress import failed_blocks
from editor.analysis.storage import store
from editor.analysis.surveying import refresh_contexts
from editor.analysis.words import unanalysed
from editor.glossary.terms import stamp
from editor.models import Block, Document
from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.checks import WORD
from simplifier.site.jobs.engines import active_engine
from simplifier.site.jobs.runs import Run
from simplifier.site.jobs.tasks import Task, task
from simplifier.site.models import Job, Queue, User, Worker
from simplifier.site.operations.versions import active_version

# Sizes in characters. A block counts for some, however short it is.
INTERACTIVE_SIZE = 1500
CHUNK_SIZE = 6000
LEAST_SIZE = 30

QUICK_SURVEY = 30_000
"""In words. The survey of a longer document would hold up people who are typing."""

CROWDED = 3
"""With so many interactive jobs waiting, an upload leaves that queue to people who are typing."""


@task(queue="documents", label="Analyse part of a document")
def analyze_chunk(run: Run, document_id: str) -> None:
    _analyze(run, document_id)


@task(queue="interactive", label="Analyse a passage")
def analyze_passage(run: Run, document_id: str) -> None:
    _analyze(run, document_id)


@task(queue="interactive", label="Suggest words")
def suggest(run: Run, **arguments: Any) -> dict[str, Any]:
    return checking.suggest(**arguments)


@task(queue="interactive", label="Reword a sentence")
def reword(run: Run, **arguments: Any) -> dict[str, Any]:
    from editor.analysis import rewording  # Only workers import the checks.

    return rewording.reword(**arguments)


@task(queue="documents", label="Preview a change everywhere")
def preview_change(run: Run, **arguments: Any) -> dict[str, Any]:
    from editor.analysis import everywhere

    return everywhere.preview_change(**arguments)


@task(queue="documents", label="Preview “we” or “you”")
def preview_party(run: Run, **arguments: Any) -> dict[str, Any]:
    from editor.analysis import everywhere

    return everywhere.preview_party(**arguments)


@task(queue="documents", label="Check the meaning of edits")
def check_meaning(run: Run, document_id: str) -> None:
    from simplifier.checks.meaning import load_meaning

    with suppress(Http404):
        document = get_object_or_404(Document, pk=document_id)
        meaning.check_some(document, load_meaning())
        with transaction.atomic():
            document.hold()
            with run.finish():
                pass
            _schedule_meaning(document)


@task(queue="interactive", label="Check a short text")
def check_short_text(run: Run, **arguments: Any) -> dict[str, Any]:
    return checking.check(**arguments)


@task(queue="documents", label="Check a long text")
def check_long_text(run: Run, **arguments: Any) -> dict[str, Any]:
    return checking.check(**arguments)


def check(
    text: str,
    user: User,
    threshold: float,
    pipeline: str = "default",
    kinds: Sequence[str] = (WORD,),
    dialect: str | None = None,
    quoted: Sequence[Sequence[int]] = (),
) -> dict[str, Any]:
    """Wait for a worker to check a plain text. ``quoted`` are quotations that have no marks."""
    work = check_short_text if len(text) <= INTERACTIVE_SIZE else check_long_text
    options = {"threshold": threshold, "kinds": kinds, "dialect": dialect, "quoted": quoted}
    return work.call(user, text=text, user_id=user.pk, pipeline=pipeline, **options)


def _analyze(run: Run, document_id: str) -> None:
    with suppress(Http404):  # The document has been deleted.
        document = get_object_or_404(Document, pk=document_id)
        may_wait = run.job.queue == Queue.INTERACTIVE and document.words > QUICK_SURVEY
        if document.surveyed != document.state and not (may_wait and document.surveyed):
            refresh_contexts(document)
        with transaction.atomic():
            document.hold()
            blocks = list(document.blocks.filter(pending=True, job=run.job).order_by("position"))
        revision, pipeline = document.revision, document.pipeline
        version, engine = active_engine(pipeline)
        results = Examiner(engine, version, pipeline, options_of(document)).examine(blocks)
        with transaction.atomic():
            document.hold()  # Before the job's row, as everywhere, or two writers could deadlock.
            with run.finish():
                store(document, revision, results, run.job)
            schedule(document)
            if document.surveyed != document.state and not _jobs(document).exists():
                _enqueue(analyze_chunk, document)
            _schedule_meaning(document)


def hurry(document: Document, blocks: Iterable[Block]) -> None:
    """Mark blocks that have just changed as pending, and give the first few a job at once."""
    job, room = None, INTERACTIVE_SIZE
    for block in blocks:
        room -= max(LEAST_SIZE, sum(gap.end - gap.start for gap in unanalysed(block)))
        if room >= 0:
            job = job or _enqueue(analyze_passage, document, unique=True)
        block.pending, block.job = True, job if room >= 0 else None


def schedule(document: Document) -> None:
    """Queue enough chunks to keep every worker busy. The caller holds the document."""
    if chunk := _next_chunk(document, CHUNK_SIZE):
        lanes = max(1, Worker.objects.alive().filter(queue=Queue.DOCUMENTS).count()) + 1
        busy = _jobs(document).filter(queue=Queue.DOCUMENTS)
        for _ in range(lanes - busy.count()):
            Block.objects.filter(pk__in=chunk).update(job=_enqueue(analyze_chunk, document))
            if not (chunk := _next_chunk(document, CHUNK_SIZE)):
                break


def start(document: Document) -> None:
    """Go through all blocks, beginning with a passage that gives highlights quickly."""
    document.basis = _basis(document)
    document.save()
    document.blocks.update(pending=True, job=None)
    waiting = Job.objects.filter(status=Job.Status.QUEUED, queue=Queue.INTERACTIVE).count()
    if waiting < CROWDED and (passage := _next_chunk(document, INTERACTIVE_SIZE, oversized=False)):
        job = _enqueue(analyze_passage, document, unique=True)
        Block.objects.filter(pk__in=passage).update(job=job)
    schedule(document)


def catch_up(document: Document) -> None:
    """Start again if the model, a setting or a glossary has changed.

    This is done when a document is read, so a change costs nothing for those that are not open.
    """
    if document.basis != _basis(document):
        with transaction.atomic():
            document.hold()
            if document.basis != _basis(document):
                start(document)


@transaction.atomic
def retry(document: Document) -> None:
    document.hold()
    failed_blocks(document).update(job=None)
    schedule(document)
    _schedule_meaning(document)


def meaning_error(document: Document) -> str:
    """Why the last check of the document's meaning failed, if it did."""
    jobs = Job.objects.filter(subject=document.subject, kind=check_meaning.kind)
    return jobs.order_by("id").values_list("error", flat=True).last() or ""


def _schedule_meaning(document: Document) -> None:
    """One job at a time. It takes up whatever has changed by the time that it starts."""
    jobs = Job.objects.unfinished().filter(subject=document.subject, kind=check_meaning.kind)
    if meaning.unchecked(document).exists() and not jobs.exists():
        _enqueue(check_meaning, document)


def _basis(document: Document) -> str:
    model = (document.pipeline, active_version().pk, shipped_fingerprint())
    readers = (document.threshold, document.dialect, sorted(document.checks_off))
    return digest(model, readers, stamp(document.owner_id, document.pk), sorted(document.unlocked))


def _jobs(document: Document) -> QuerySet[Job]:
    kinds = (analyze_chunk.kind, analyze_passage.kind)
    return Job.objects.unfinished().filter(subject=document.subject, kind__in=kinds)


def _next_chunk(document: Document, room: int, oversized: bool = True) -> list[int]:
    """The next blocks without a job that fit. With ``oversized``, the first always does."""
    waiting = document.blocks.filter(pending=True, job=None).order_by("position")
    chunk: list[int] = []
    for pk, length in waiting.values_list("pk", Length("text"))[: room // LEAST_SIZE]:
        room -= max(LEAST_SIZE, length)
        if room < 0 and (chunk or not oversized):
            break
        chunk.append(pk)
    return chunk


def _enqueue(work: Task, document: Document, unique: bool = False) -> Job:
    return work.enqueue(document.owner, document.subject, unique, document_id=str(document.pk))
