"""How far documents' analysis is. It is read off the blocks, so it cannot go out of step."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Exists, Max, Q, QuerySet

from editor.models import Block, Document
from simplifier.site.models import Job

STATUSES = ("queued", "analyzing", "ready", "failed")
FAILED = Q(job__status__in=(Job.Status.FAILED, Job.Status.CANCELLED))


@dataclass(frozen=True)
class Progress:
    status: str = "ready"
    progress: float = 1
    error: str = ""


def failed_blocks(document: Document) -> QuerySet[Block]:
    return document.blocks.filter(FAILED, pending=True)


def progress_of(documents: Sequence[Document]) -> dict[UUID, Progress]:
    """It takes the same number of queries for any number of documents."""
    rows = Block.objects.filter(document__in=documents, pending=True).values_list("document")
    pending = rows.annotate(Count("pk"), Count("job"), error=Max("job__error", filter=FAILED))
    waiting = {pk: rest for pk, *rest in pending}
    return {
        document.pk: _progress(document, *waiting[document.pk])
        if document.pk in waiting
        else Progress()
        for document in documents
    }


def _progress(document: Document, pending: int, with_jobs: int, error: str | None) -> Progress:
    share = round(max(0, 1 - pending / document.block_count), 4)
    if error is not None:
        return Progress("failed", share, error)
    if not with_jobs and _is_stranded(document):
        return Progress("failed", share, "The analysis stopped before it was finished. Try again.")
    return Progress("analyzing" if share or document.tally else "queued", share)


def _is_stranded(document: Document) -> bool:
    """Blocks without a job wait for a running one to queue them, which a failed one never does."""
    jobs = Job.objects.unfinished().filter(subject=document.subject)
    return document.blocks.filter(~Exists(jobs), pending=True).exists()
