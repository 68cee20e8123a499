"""Tells the broker about jobs. A job that could not be sent stays queued for the sweep."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from simplifier.site.jobs import broker
from simplifier.site.models import Job

log = logging.getLogger(__name__)

PAUSE_SECONDS = 2


class Sender:
    """After a failure it sends nothing for a moment, so that timeouts do not pile up."""

    def __init__(self) -> None:
        self.paused_until = 0.0
        self.is_down = False

    def send(self, job: Job) -> bool:
        if time.monotonic() < self.paused_until:
            return False
        try:
            broker.publish(job.pk, job.queue)
        except Exception as error:  # Each transport has errors of its own.
            if not self.is_down:
                log.warning("The broker is down. Jobs will wait until it is back. (%s)", error)
            self.paused_until, self.is_down = time.monotonic() + PAUSE_SECONDS, True
        else:
            self.is_down = False
        return not self.is_down


sender = Sender()
_background = ThreadPoolExecutor(max_workers=1, thread_name_prefix="dispatch")


def dispatch(job: Job) -> None:
    """Send the job once the transaction commits, without making the caller wait."""
    if not settings.JOBS_IN_PROCESS:
        transaction.on_commit(lambda: _background.submit(_send_in_background, job))


def _send_in_background(job: Job) -> None:
    if not sender.send(job):
        try:
            Job.objects.filter(pk=job.pk).update(sent_at=None)
        finally:
            transaction.get_connection().close()


def requeue(job: Job, **fields: object) -> bool:
    """Queue the job again, unless it has moved on since it was read."""
    same = Job.objects.filter(pk=job.pk, status=job.status, attempt=job.attempt)
    queued = same.update(status=Job.Status.QUEUED, sent_at=timezone.now(), worker="", **fields)
    if queued:
        dispatch(job)
    return bool(queued)
