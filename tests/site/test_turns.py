from contextlib import ExitStack, suppress
from datetime import timedelta

import pytest
from django.utils import timezone

from simplifier.site.http.errors import RateLimited, Unavailable
from simplifier.site.jobs import turns
from simplifier.site.jobs.turns import Turns, WaitingRequests
from simplifier.site.models import Job, Queue


def queue_up(owner, awaited=False, queue=Queue.DOCUMENTS):
    return Job.objects.create(owner=owner, awaited=awaited, queue=queue).pk


def work_until(job, worker=None):
    done = []
    for each in (worker or Turns(Queue.DOCUMENTS)).until(job):
        Job.objects.filter(pk=each).update(status=Job.Status.DONE)
        done.append(each)
    return done


def test_a_stream_of_calls_lets_anothers_in_after_one_turn(owner, stranger):
    stream = [queue_up(owner, awaited=True) for _ in range(4)]
    other = queue_up(stranger, awaited=True)
    assert work_until(stream[-1]) == [stream[0], other, *stream[1:]]


def test_a_job_that_a_request_waits_for_goes_first_but_starves_no_other(owner, stranger):
    chunk, call = queue_up(owner), queue_up(stranger, awaited=True)
    queue_up(owner, awaited=True, queue=Queue.TRAINING)
    assert work_until(chunk) == [call, chunk]

    chunk, call = queue_up(owner), queue_up(stranger, awaited=True)
    Job.objects.filter(pk=chunk).update(created_at=timezone.now() - timedelta(seconds=3))
    assert work_until(call) == [chunk, call]
    assert work_until(call) == []


def take_all(places, held, user, queue=Queue.INTERACTIVE):
    taken = 0
    with suppress(RateLimited, Unavailable):
        while held.enter_context(places.place(user, queue)):
            taken += 1
    return taken


def test_no_user_takes_more_than_half_of_the_places_that_are_left():
    places = WaitingRequests(12)
    with ExitStack() as held:
        assert [take_all(places, held, user) for user in range(1, 6)] == [6, 2, 2, 1, 1]
    with ExitStack() as held:
        assert take_all(places, held, 1) == 6


def test_slow_calls_leave_places_for_suggestions():
    places = WaitingRequests(12)
    with ExitStack() as held:
        assert sum(take_all(places, held, user, Queue.REWRITES) for user in range(1, 13)) == 8
        assert take_all(places, held, 13) == 2


@pytest.mark.parametrize(("pause", "queue"), [(0, Queue.DOCUMENTS), (2, Queue.INTERACTIVE)])
def test_only_a_stream_leaves_the_interactive_queue(monkeypatch, pause, queue):
    places, clock = WaitingRequests(12), [0.0]
    monkeypatch.setattr(turns, "monotonic", lambda: clock[0])
    for _ in range(20):
        with places.place(1, Queue.INTERACTIVE) as given:
            clock[0] += 0.5
        clock[0] += pause
    assert given == queue
    with places.place(2, Queue.INTERACTIVE) as given:
        assert given == Queue.INTERACTIVE


def test_a_third_call_at_once_leaves_the_interactive_queue():
    places = WaitingRequests(12)
    with ExitStack() as held:
        queues = [held.enter_context(places.place(1, Queue.INTERACTIVE)) for _ in range(3)]
    assert queues == [Queue.INTERACTIVE, Queue.INTERACTIVE, Queue.DOCUMENTS]


def test_a_suggestion_does_not_wait_for_a_backlog_of_edits(owner, stranger):
    edit = queue_up(owner, queue=Queue.INTERACTIVE)
    Job.objects.update(created_at=timezone.now() - timedelta(seconds=20))
    call = queue_up(stranger, awaited=True, queue=Queue.INTERACTIVE)
    assert work_until(edit, Turns(Queue.INTERACTIVE)) == [call, edit]


def test_one_slow_answer_makes_no_stream(monkeypatch):
    places, clock = WaitingRequests(12), [0.0]
    monkeypatch.setattr(turns, "monotonic", lambda: clock[0])
    for _ in range(2):
        with places.place(1, Queue.INTERACTIVE) as given:
            clock[0] += 12
    assert given == Queue.INTERACTIVE
