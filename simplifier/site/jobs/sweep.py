"""Mends what crashes and outages leave behind. Any number of processes may sweep at once."""

from collections.abc import Callable
from contextlib import suppress

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from simplifier.site.jobs.dispatch import requeue, sender
from simplifier.site.jobs.runs import Run, Superseded
from simplifier.site.models import Job, Worker
from simplifier.site.models.jobs import lease_start

MAX_CRASHES = 3
BATCH = 200


CHORES: list[Callable[[], None]] = []
"""What apps do at each sweep. Each is quick, and safe to run in many processes at once."""


def sweep() -> None:
    """Send the queued jobs whose message may be lost, and take jobs back from silent workers."""
    queued = Job.objects.filter(status=Job.Status.QUEUED)
    for job in queued.filter(Q(sent_at=None) | Q(sent_at__lt=lease_start())).order_by("id")[:BATCH]:
        if not sender.send(job):
            break
        queued.filter(pk=job.pk).update(sent_at=timezone.now())
    for job in Job.objects.filter(status=Job.Status.RUNNING, heartbeat_at__lt=lease_start()):
        _recover(job, crashes=job.crashes + 1)
    for chore in CHORES:
        chore()


@transaction.atomic
def retire_worker(name: str, *, crashed: bool) -> None:
    """Hand on the job of a worker that is known to have stopped, without waiting for its lease."""
    Worker.objects.filter(name=name).delete()
    for job in Job.objects.filter(status=Job.Status.RUNNING, worker=name):
        _recover(job, crashes=job.crashes + crashed)


def _recover(job: Job, crashes: int) -> None:
    if crashes < MAX_CRASHES:
        requeue(job, crashes=crashes)
        return
    message = f"A worker stopped {crashes} times during this job. The server may lack memory."
    with suppress(Superseded):
        Run(job).fail(message, "crashed")
