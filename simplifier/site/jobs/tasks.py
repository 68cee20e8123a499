"""How an app declares background work, in its ``tasks`` module, and asks for it."""

import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from simplifier.errors import InputError, ModelError
from simplifier.site.http.errors import Unavailable
from simplifier.site.jobs.control import cancel
from simplifier.site.jobs.dispatch import dispatch, sender
from simplifier.site.jobs.heartbeats import BEAT_SECONDS, renew_lease, repeating, worker_name
from simplifier.site.jobs.runs import HANDLERS, Handler, perform
from simplifier.site.jobs.turns import WaitingRequests
from simplifier.site.models import Job, Queue, User, Worker

POLL_SECONDS = 0.03
POLL_SHARE = 0.1
"""The pause grows to this share of the wait so far, so that waiting adds little to a load."""

_waiting = WaitingRequests(max(1, settings.WEB_THREADS * 3 // 4))


class Task:
    """Work that takes a ``Run`` and JSON keyword arguments, and is safe to run again."""

    def __init__(self, work: Callable[..., Any], queue: str, label: str) -> None:
        self.kind = f"{work.__module__.partition('.')[0]}.{work.__name__}"
        self.queue = Queue(queue)
        self.label = label or work.__name__.replace("_", " ").capitalize()
        HANDLERS[self.kind] = Handler(work)

    def on_failure(self, hook: Callable[[Job], None]) -> Callable[[Job], None]:
        """Have ``hook`` called in the transaction that marks a job failed or cancelled."""
        HANDLERS[self.kind].on_failure = hook
        return hook

    @transaction.atomic
    def enqueue(
        self, owner: User | None = None, subject: str = "", unique: bool = False, **arguments: Any
    ) -> Job:
        """Queue a job. With ``unique``, an equal job that has not started yet serves instead."""
        if unique:
            queued = Job.objects.filter(kind=self.kind, subject=subject, status=Job.Status.QUEUED)
            twin = next((job for job in queued if job.arguments == arguments), None)
            # The update holds the row, so the twin cannot start before the caller has committed.
            if twin and queued.filter(pk=twin.pk).update(subject=subject):
                return twin
        job = self._create(arguments, owner=owner, subject=subject)
        dispatch(job)
        return job

    def run_here(self, owner: User | None = None, subject: str = "", **arguments: Any) -> Job:
        """Run a job in this process, and return it finished."""
        job = self._create(arguments, owner=owner, subject=subject)
        try:
            with repeating(lambda: renew_lease(job.pk), BEAT_SECONDS):
                perform(job.pk, worker_name())
        except KeyboardInterrupt:
            cancel(job)  # Or a worker would resume it.
            raise
        job.refresh_from_db()
        return job

    def call(self, user: User, /, **arguments: Any) -> Any:
        """Wait for a worker's result, in the user's turn. Call this outside any transaction.

        The arguments and the result are in the job's row until this returns, and no longer.
        """
        with _waiting.place(user.pk, self.queue) as queue:
            job = self._create(arguments, owner=user, queue=queue, awaited=True)
            try:
                return _result(job)
            finally:
                job.delete()

    def _create(self, arguments: dict[str, Any], **fields: Any) -> Job:
        return Job.objects.create(
            kind=self.kind,
            label=self.label,
            arguments=arguments,
            sent_at=timezone.now(),
            **{"queue": self.queue, **fields},
        )


def task(queue: str, label: str = "") -> Callable[[Callable[..., Any]], Task]:
    return lambda work: Task(work, queue, label)


def _result(job: Job) -> Any:
    if settings.JOBS_IN_PROCESS:
        perform(job.pk)
    elif not (Worker.objects.alive().filter(queue=job.queue).exists() and sender.send(job)):
        raise Unavailable("No worker can be reached just now. Try again in a moment.")
    start = time.monotonic()
    while Job.objects.unfinished().filter(pk=job.pk).exists():
        if (waited := time.monotonic() - start) > settings.JOB_WAIT_SECONDS:
            raise Unavailable("The workers did not answer in time. Try again in a moment.")
        time.sleep(max(POLL_SECONDS, waited * POLL_SHARE))
    job.refresh_from_db()
    if job.status != Job.Status.DONE:
        errors = {"invalid": InputError, "model_error": ModelError}
        raise errors.get(job.error_code, Unavailable)(job.error)
    return job.result
