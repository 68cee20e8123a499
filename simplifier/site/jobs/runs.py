"""One attempt at a job. Every write is conditional on that attempt still owning the job."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from simplifier.errors import ModelError
from simplifier.site.http.problems import UNEXPECTED, describe
from simplifier.site.models import Job

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 0.25


class Superseded(BaseException):
    """The job was cancelled, deleted or given to another worker. Handlers let this pass."""


class Run:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.is_finished = False
        self._reported = ("", 0.0)

    def progress(self, fraction: float, message: str = "") -> None:
        """Report how far the work is. This is also where a cancelled job stops."""
        last_message, last_time = self._reported
        if message != last_message or time.monotonic() - last_time > PROGRESS_SECONDS:
            self._write(progress=min(max(fraction, 0), 1), message=message)
            self._reported = (message, time.monotonic())

    @contextmanager
    def step(self) -> Iterator[None]:
        """A transaction that starts only if this attempt owns the job, and holds on to it."""
        with transaction.atomic():
            self._write()
            yield

    @contextmanager
    def finish(self, result: Any = None) -> Iterator[None]:
        """A last step, which also marks the job done: what it writes is committed once.

        The body may set ``run.job.result`` if the result is not known beforehand.
        """
        self.job.result = result
        with self.step():
            yield
            self._end(status=Job.Status.DONE, progress=1, message="", result=self.job.result)
        self.is_finished = True

    def fail(self, message: str, code: str) -> None:
        with transaction.atomic():
            self._end(status=Job.Status.FAILED, error=message, error_code=code)
            report_failure(self.job)

    def _end(self, **fields: Any) -> None:
        self._write(finished_at=timezone.now(), **fields)

    def _write(self, **fields: Any) -> None:
        owned = Job.objects.filter(
            pk=self.job.pk, attempt=self.job.attempt, status=Job.Status.RUNNING
        )
        if not owned.update(heartbeat_at=timezone.now(), **fields):
            raise Superseded


@dataclass
class Handler:
    work: Callable[..., Any]
    on_failure: Callable[[Job], None] | None = None


HANDLERS: dict[str, Handler] = {}


def report_failure(job: Job) -> None:
    """Let the job's app record that the job has ended without its result."""
    job.refresh_from_db()
    handler = HANDLERS.get(job.kind)
    if handler and handler.on_failure:
        handler.on_failure(job)


def claim(job_id: int, worker: str) -> Run | None:
    """Take a queued job. Of all workers that try, one succeeds."""
    now = timezone.now()
    with transaction.atomic():
        claimed = Job.objects.filter(pk=job_id, status=Job.Status.QUEUED).update(
            status=Job.Status.RUNNING,
            attempt=F("attempt") + 1,
            worker=worker,
            started_at=now,
            heartbeat_at=now,
        )
        return Run(Job.objects.get(pk=job_id)) if claimed else None


def perform(job_id: int, worker: str = "") -> None:
    """Run a job if it is still queued. A bug in its handler fails the job and is raised again."""
    if run := claim(job_id, worker):
        try:
            _attempt(run)
        except Superseded:
            log.info("%s was cancelled or taken over.", run.job)


def _attempt(run: Run) -> None:
    try:
        result = HANDLERS[run.job.kind].work(run, **run.job.arguments)
        if not run.is_finished:
            with run.finish(result):
                pass
    except Exception as error:
        problem = describe(error) or UNEXPECTED
        run.fail(problem.message, problem.code)
        if problem is UNEXPECTED:
            raise
        if problem.status >= 500:
            log.error("%s failed: %s", run.job, error, exc_info=not isinstance(error, ModelError))
