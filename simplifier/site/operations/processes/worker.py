"""A Celery worker that runs one job at a time from one queue."""

import gc
import logging
import os
import signal
import sys
import threading
import time
from typing import NoReturn

import psutil
from django.conf import settings
from django.db import close_old_connections
from django.utils import timezone
from kombu.transport.sqlalchemy import Transport

from simplifier.errors import ModelError
from simplifier.site.jobs import broker
from simplifier.site.jobs.engines import active_engine, has_engine
from simplifier.site.jobs.heartbeats import BEAT_SECONDS, renew_lease, repeating, worker_name
from simplifier.site.jobs.runs import perform
from simplifier.site.jobs.sweep import retire_worker
from simplifier.site.jobs.turns import Turns
from simplifier.site.models import Job, Queue, Worker

log = logging.getLogger(__name__)

NICENESS = {Queue.INTERACTIVE: 0, Queue.DOCUMENTS: 3, Queue.TRAINING: 10, Queue.REWRITES: 0}
POLL_SECONDS = {
    Queue.INTERACTIVE: 0.05,
    Queue.DOCUMENTS: 0.1,
    Queue.TRAINING: 1,
    Queue.REWRITES: 0.5,
}


class QueueWorker:
    def __init__(self, queue: Queue) -> None:
        self.queue = queue
        self.turns = Turns(queue)
        self.job_id: int | None = None
        self.owned_at = 0.0
        self.stopping = threading.Event()

    def run(self, *, supervised: bool) -> None:
        """Work until a signal comes or, if ``supervised``, until standard input closes."""
        os.nice(NICENESS[self.queue])
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stopping.set())
        threading.Thread(target=self._stop_when_asked, daemon=True).start()
        if supervised:
            threading.Thread(target=self._watch_supervisor, daemon=True).start()

        self._beat()
        with repeating(self._beat, BEAT_SECONDS):
            if self.queue.holds_models:
                _warm_up()
            self._beat()
            self._consume()

    def _consume(self) -> None:
        # The worker before this one may have died with a message in its hands.
        Job.objects.filter(status=Job.Status.QUEUED, queue=self.queue).update(sent_at=None)
        # As a transport option, this crashes the worker.
        Transport.polling_interval = POLL_SECONDS[self.queue]

        @broker.app.task(name=broker.RUN_JOB)
        def run_job(job_id: int) -> None:
            close_old_connections()
            for each in self.turns.until(job_id):
                if self.stopping.is_set():
                    return
                self._perform(each)

        broker.app.WorkController(
            hostname=f"{self.queue}@{worker_name()}",
            queues=[self.queue.value],
            pool_cls="solo",
            concurrency=1,
            use_eventloop=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        ).start()

    def _perform(self, job_id: int) -> None:
        self.owned_at, self.job_id = time.monotonic(), job_id
        try:
            perform(job_id, worker_name())
        except Exception:
            log.exception("Job %s failed.", job_id)
        finally:
            self.job_id = None

    def _beat(self) -> None:
        report_worker(os.getpid(), self.queue, is_ready=not self.queue.holds_models or has_engine())
        if (job_id := self.job_id) is None:
            return
        if renew_lease(job_id):
            self.owned_at = time.monotonic()
        elif time.monotonic() - self.owned_at > settings.JOB_LEASE_SECONDS:
            log.error("Job %s was cancelled but does not stop, so its worker exits.", job_id)
            _exit(1)

    def _watch_supervisor(self) -> None:
        os.read(sys.stdin.fileno(), 1)  # The pipe closes however the supervisor ends.
        self.stopping.set()

    def _stop_when_asked(self) -> None:
        self.stopping.wait()
        _exit(0)


def report_worker(pid: int, queue: Queue, *, is_ready: bool) -> None:
    memory = psutil.Process(pid).memory_info().rss
    state = {"queue": queue, "is_ready": is_ready, "memory": memory, "seen_at": timezone.now()}
    Worker.objects.update_or_create(name=worker_name(pid), defaults=state)


def _warm_up() -> None:
    """Load the models now, not on an editor's time. If that fails, each job will say why."""
    try:
        active_engine()[1].analyze("We will commence the evaluation promptly.")
        gc.freeze()  # The models' tables never die, so collections need not walk them.
    except Exception as error:
        log.error("The models did not load: %s", error, exc_info=not isinstance(error, ModelError))


def _exit(status: int) -> NoReturn:
    """Hand the job back and leave at once: a job is safe to interrupt anywhere."""
    try:
        retire_worker(worker_name(), crashed=False)
    finally:
        os._exit(status)
