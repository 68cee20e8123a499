"""Users take turns: for the web threads that wait on a worker, and for the workers themselves."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from time import monotonic

from django.utils import timezone

from simplifier.site.http.errors import RateLimited, Unavailable
from simplifier.site.models import Job, Queue

BURST_CALLS = 2
BURST_SECONDS = 3
STEADY_SHARE = 0.25
"""Someone who waits for more than this share of the time, past a burst, sends a stream."""

LONGEST_CHARGE = 1.5
"""In seconds. A longer wait is a busy server's doing, so one slow answer makes no stream."""

HEAD_START = timedelta(seconds=2)
"""A job that a request is waiting for counts as this much older."""

INTERACTIVE_HEAD_START = timedelta(minutes=1)
"""No stream stays on that queue, so there it may as well always go first."""


class WaitingRequests:
    """Only ``places`` of a web process's threads may wait for workers, so saving never stalls.

    A user gets another place only while more are free than they hold, and the last third is kept
    for the interactive queue.
    """

    def __init__(self, places: int) -> None:
        self._places = places
        self._lock = threading.Lock()
        self._held: Counter[int] = Counter()
        self._clear_at: dict[int, float] = {}

    @contextmanager
    def place(self, user_id: int, queue: Queue) -> Iterator[Queue]:
        """Hold a place, and give the queue to use: a stream leaves the interactive one."""
        start = monotonic()
        with self._lock:
            free, held = self._places - self._held.total(), self._held[user_id]
            is_stream = held >= BURST_CALLS or self._owed(user_id, start) > BURST_SECONDS
            if queue == Queue.INTERACTIVE and is_stream:
                queue = Queue.DOCUMENTS
            if free <= max(held, 0 if queue == Queue.INTERACTIVE else self._places // 3):
                busy = Unavailable("The server is busy. Try again in a moment.")
                raise RateLimited(1) if held else busy
            self._held[user_id] += 1
        try:
            yield queue
        finally:
            with self._lock:
                self._held[user_id] -= 1
                now = monotonic()
                waited = min(now - start, LONGEST_CHARGE)
                owed = min(self._owed(user_id, now) + waited, 2 * BURST_SECONDS)
                self._clear_at[user_id] = now + owed / STEADY_SHARE

    def _owed(self, user_id: int, now: float) -> float:
        """The seconds that a user has lately waited, beyond their steady share."""
        return max(0, self._clear_at.get(user_id, now) - now) * STEADY_SHARE


class Turns:
    """The order in which one worker takes its queue's jobs.

    A job's wait counts from the end of its owner's last turn, so many jobs gain an owner nothing.
    """

    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._head_start = INTERACTIVE_HEAD_START if queue == Queue.INTERACTIVE else HEAD_START
        self._served: dict[int | None, datetime] = {}

    def until(self, job_id: int) -> Iterator[int]:
        """Yield job after job to be run, each once, for as long as this one is still queued."""
        queued = Job.objects.filter(status=Job.Status.QUEUED, queue=self._queue)
        given: set[int] = set()
        while job_id not in given:
            jobs = queued.only("owner", "awaited", "created_at").in_bulk()
            if job_id not in jobs:
                return
            job = min((jobs[pk] for pk in jobs.keys() - given), key=self._place)
            given.add(job.pk)
            yield job.pk
            self._served[job.owner_id] = timezone.now()

    def _place(self, job: Job) -> tuple[datetime, int]:
        since = max(job.created_at, self._served.get(job.owner_id, job.created_at))
        return since - job.awaited * self._head_start, job.pk
