"""Runs the workers as child processes, and replaces any that die."""

import logging
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings

from simplifier.site.jobs.heartbeats import repeating, worker_name
from simplifier.site.jobs.sweep import retire_worker
from simplifier.site.models import Queue
from simplifier.site.operations.processes.worker import report_worker

log = logging.getLogger(__name__)

# With -P, a folder named "editor" in the working directory is not taken for ours.
MANAGE = (sys.executable, "-P", "-m", "simplifier.site")
RESTART_SECONDS = 5
STOP_SECONDS = 5


class Child:
    def __init__(self, queue: Queue) -> None:
        self.queue = queue
        self._start()

    def _start(self) -> None:
        self.started_at = time.monotonic()
        # In a group of its own, a worker does not see Ctrl-C: it stops when its input closes.
        command = [*MANAGE, "worker", self.queue.value, "--supervised"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0)
        report_worker(self.process.pid, self.queue, is_ready=False)

    def restart_if_dead(self) -> None:
        if self.process.poll() is not None and time.monotonic() > self.started_at + RESTART_SECONDS:
            log.warning("The %s worker stopped. Starting another.", self.queue)
            self.ask_to_stop()
            retire_worker(worker_name(self.process.pid), crashed=True)
            self._start()

    def ask_to_stop(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()

    def end(self, deadline: float) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(max(0, deadline - time.monotonic()))
        self.process.kill()
        self.process.wait()


@contextmanager
def supervised_workers() -> Iterator[None]:
    queues = [*Queue, *[Queue.DOCUMENTS] * (settings.DOCUMENT_WORKERS - 1)]
    children = [Child(queue) for queue in queues]
    restarts = threading.Lock()

    def restart_dead() -> None:
        with restarts:
            for child in children:
                child.restart_if_dead()

    try:
        with repeating(restart_dead, 0.5):
            yield
    finally:
        restarts.acquire()  # For good: no worker starts after this.
        for child in children:
            child.ask_to_stop()
        deadline = time.monotonic() + STOP_SECONDS
        for child in children:
            child.end(deadline)
        for child in children:
            retire_worker(worker_name(child.process.pid), crashed=False)
