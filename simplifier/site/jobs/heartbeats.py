"""Signs of life, sent from a thread so that a long computation does not look like a crash."""

import logging
import os
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import close_old_connections, connection
from django.utils import timezone

from simplifier.site.models import Job

log = logging.getLogger(__name__)

BEAT_SECONDS = settings.JOB_LEASE_SECONDS / 6


def worker_name(pid: int | None = None) -> str:
    return f"{socket.gethostname()}:{pid or os.getpid()}"


def renew_lease(job_id: int) -> bool:
    """Keep a job that this process is running. False means that the job is no longer its own."""
    owned = Job.objects.filter(pk=job_id, status=Job.Status.RUNNING, worker=worker_name())
    return bool(owned.update(heartbeat_at=timezone.now()))


@contextmanager
def repeating(
    action: Callable[[], object], seconds: float, first_after: float | None = None
) -> Iterator[None]:
    """Call ``action`` from a thread while the body runs. A failure does not end the calls."""
    stop = threading.Event()

    def repeat() -> None:
        pause = first_after or seconds
        while not stop.wait(pause):
            pause = seconds
            try:
                close_old_connections()
                action()
            except Exception as error:
                log.error("Background upkeep failed, and will be tried again: %r", error)
        connection.close()

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        stop.set()
