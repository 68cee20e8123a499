import errno
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict, Unavailable
from simplifier.site.jobs.control import cancel, retry
from simplifier.site.jobs.runs import Superseded, claim, perform
from simplifier.site.jobs.sweep import MAX_CRASHES, retire_worker, sweep
from simplifier.site.jobs.tasks import task
from simplifier.site.models import Job, User
from tests.annotation.building import make_study

pytestmark = pytest.mark.django_db

ERRORS = {
    "input": InputError("That is not English."),
    "disk": OSError(errno.ENOSPC, "No space left on device"),
    "bug": KeyError("secret detail"),
}


@task(queue="documents")
def add_guest(run, error=None):
    with run.finish({"added": 1}):
        User.objects.create_guest()
        if error:
            raise ERRORS[error]


@add_guest.on_failure
def note_failure(job):
    Job.objects.filter(pk=job.pk).update(message=f"noted {job.status}")


def guests():
    return User.objects.filter(is_guest=True).count()


def fresh(job):
    return Job.objects.get(pk=job.pk)


def fall_silent(job):
    Job.objects.filter(pk=job.pk).update(heartbeat_at=timezone.now() - timedelta(hours=1))


@pytest.mark.django_db(transaction=True)
def test_a_message_delivered_to_many_workers_commits_once():
    job = add_guest.enqueue()

    def work(name):
        perform(job.pk, name)
        connection.close()

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, "abcdefgh"))
    assert (guests(), fresh(job).attempt, fresh(job).result) == (1, 1, {"added": 1})


def test_a_frozen_worker_that_wakes_up_cannot_write():
    job = add_guest.enqueue()
    frozen = claim(job.pk, "frozen")
    fall_silent(job)
    sweep()
    successor = claim(job.pk, "successor")
    with pytest.raises(Superseded), frozen.finish():
        User.objects.create_guest()
    with successor.finish():
        User.objects.create_guest()
    assert (guests(), fresh(job).status) == (1, "done")


def test_the_sweep_leaves_a_live_job_alone():
    job = add_guest.enqueue()
    claim(job.pk, "worker")
    sweep()
    assert fresh(job).status == "running"


def test_a_job_that_keeps_killing_workers_fails():
    job = add_guest.enqueue()
    for _ in range(MAX_CRASHES):
        assert claim(job.pk, "worker")
        fall_silent(job)
        sweep()
    assert (fresh(job).status, fresh(job).message) == ("failed", "noted failed")
    assert "stopped 3 times" in fresh(job).error


def test_orderly_restarts_do_not_count_against_a_job():
    job = add_guest.enqueue()
    for _ in range(MAX_CRASHES + 1):
        assert claim(job.pk, "worker")
        retire_worker("worker", crashed=False)
    assert fresh(job).status == "queued"


@pytest.mark.parametrize(("error", "words"), [("input", "not English"), ("disk", "disk is full")])
def test_a_failed_job_says_why_and_writes_nothing(run_jobs, error, words):
    job = add_guest.enqueue(error=error)
    run_jobs()
    assert words in fresh(job).error
    assert (guests(), fresh(job).message) == (0, "noted failed")


def test_a_bug_fails_the_job_without_showing_its_details(run_jobs):
    job = add_guest.enqueue(error="bug")
    with pytest.raises(KeyError):
        run_jobs()
    assert fresh(job).status == "failed"
    assert "secret" not in fresh(job).error


def test_a_cancelled_job_stops_at_its_next_report_and_can_be_retried(run_jobs):
    job = add_guest.enqueue()
    run = claim(job.pk, "worker")
    cancel(job)
    assert fresh(job).message == "noted cancelled"
    with pytest.raises(Superseded):
        run.progress(0.5)
    retry(job)
    run_jobs()
    assert (guests(), fresh(job).error) == (1, "")


def test_a_finished_job_can_be_neither_cancelled_nor_retried():
    job = add_guest.run_here()
    cancel(job)
    with pytest.raises(Conflict):
        retry(job)
    assert fresh(job).status == "done"


def test_a_unique_job_joins_its_twin_only_until_that_starts():
    first = add_guest.enqueue(unique=True)
    assert add_guest.enqueue(unique=True) == first
    assert add_guest.enqueue(unique=True, error="input") != first
    claim(first.pk, "worker")
    assert add_guest.enqueue(unique=True) != first


def test_an_awaited_job_leaves_no_row(owner):
    assert add_guest.call(owner) == {"added": 1}
    with pytest.raises(InputError, match="not English"):
        add_guest.call(owner, error="input")
    assert not Job.objects.exists()


def test_a_request_does_not_wait_when_there_is_no_worker(settings, owner):
    settings.JOBS_IN_PROCESS = False
    with pytest.raises(Unavailable, match="No worker"):
        add_guest.call(owner)
    assert not Job.objects.exists()


def test_people_see_and_control_only_their_own_jobs(api, owner, stranger, admin):
    job = add_guest.enqueue(owner=owner)
    assert api(stranger).get("/api/v1/jobs/").json()["count"] == 0
    assert api(stranger).post(f"/api/v1/jobs/{job.pk}/cancel/").status_code == 404
    assert api(owner).post(f"/api/v1/jobs/{job.pk}/cancel/").json()["status"] == "cancelled"
    assert api(admin).post(f"/api/v1/jobs/{job.pk}/retry/").json()["status"] == "queued"


def test_the_jobs_page_shows_why_a_job_failed_and_retries_it(client, admin, run_jobs):
    job = add_guest.enqueue(error="input")
    run_jobs()
    client.force_login(admin)
    assert "That is not English." in client.get("/admin/jobs/?status=failed").text
    client.post(f"/admin/jobs/{job.pk}/retry/")
    assert fresh(job).status == "queued"


def test_the_jobs_page_gives_a_title_only_to_those_who_may_read_it(api, owner, admin):
    body = {"text": "We will start.", "title": "Layoffs"}
    document = api(owner).post("/api/v1/documents/", body).json()["id"]
    add_guest.enqueue(subject=f"study:{(study := make_study()).pk}")
    page = api(admin).get("/admin/jobs/").text
    assert f"Document {document[:8]}" in page
    assert "Layoffs" not in page
    assert f'<a href="/studies/{study.pk}/">{study.name}</a>' in page

    api(owner).post(
        f"/api/v1/documents/{document}/shares/", {"username": "admin", "access": "view"}
    )
    assert "Layoffs" in api(admin).get("/admin/jobs/").text


def test_a_former_admin_cannot_start_their_training_job_again(api, owner, admin):
    job = add_guest.enqueue(owner)
    Job.objects.update(queue="training", status=Job.Status.FAILED)
    path = f"/api/v1/jobs/{job.pk}/retry/"
    assert [api(user).post(path).status_code for user in (owner, admin)] == [403, 200]
