"""How far a document's analysis is. It is read off the blocks, so it cannot go out of step."""

from dataclasses import dataclass

from django.db.models import Exists, QuerySet

from editor.models import Block, Document
from simplifier.site.models import Job

STATUSES = ("queued", "analyzing", "ready", "failed")


@dataclass(frozen=True)
class Progress:
    status: str
    progress: float
    error: str = ""


def failed_blocks(document: Document) -> QuerySet[Block]:
    ended = (Job.Status.FAILED, Job.Status.CANCELLED)
    return document.blocks.filter(pending=True, job__status__in=ended)


def _is_stranded(document: Document) -> bool:
    """Blocks without a job wait for a running one to queue them, which a failed one never does."""
    jobs = Job.objects.unfinished().filter(subject=document.subject)
    return document.blocks.filter(~Exists(jobs), pending=True).exists()


def progress_of(document: Document) -> Progress:
    pending = document.blocks.filter(pending=True).count()
    if not pending:
        return Progress("ready", 1)
    share = round(max(0, 1 - pending / document.block_count), 4)
    if errors := failed_blocks(document).values_list("job__error", flat=True)[:1]:
        return Progress("failed", share, errors[0] or "")
    if _is_stranded(document):
        return Progress("failed", share, "The analysis stopped before it was finished. Try again.")
    return Progress("analyzing" if share or document.tally else "queued", share)
