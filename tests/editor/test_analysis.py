from unittest.mock import patch

import pytest

from editor import tasks
from editor.models import Block, Flag
from simplifier.models.manifest import record_part
from simplifier.pipeline import Simplifier
from simplifier.site.jobs.control import cancel
from simplifier.site.jobs.dispatch import requeue
from simplifier.site.jobs.runs import perform
from simplifier.site.models import Job
from simplifier.site.operations.versions import activate, create_version

LINE = "This is an arduous task."


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(tasks, "INTERACTIVE_SIZE", tasks.LEAST_SIZE)
    monkeypatch.setattr(tasks, "CHUNK_SIZE", 2 * tasks.LEAST_SIZE)


def queued(**filters):
    return list(Job.objects.filter(status=Job.Status.QUEUED, **filters).order_by("id"))


def meanwhile(action):
    """Do something while the next job's model is at work."""
    review, pending = Simplifier.review, [action]

    def interrupted(*arguments):
        if pending:
            pending.pop()()
        return review(*arguments)

    return patch.object(Simplifier, "review", interrupted)


def test_flags_are_the_engines_findings(analyzed, engine):
    text = "Kindly endeavour to utilize the additional entrance."
    stored = [
        (f["start"], f["end"], [s["text"] for s in f["suggestions"]])
        for f in analyzed(text).flags()
    ]
    assert stored == [
        (f.start, f.end, [s.text for s in f.suggestions]) for f in engine.analyze(text)
    ]
    assert stored


def test_the_first_passage_comes_first_and_progress_follows(upload, small_chunks, run_jobs):
    tab = upload(f"{LINE}\n\n" * 10)
    [first] = queued(queue="interactive")
    perform(first.pk)
    assert [flag["block"] for flag in tab.flags()] == ["b0"]
    assert (tab.get()["status"], tab.get()["progress"]) == ("analyzing", 0.1)
    run_jobs()
    assert (tab.get()["status"], tab.flagged()) == ("ready", ["arduous"] * 10)


def test_a_long_document_lets_a_later_one_take_its_turn(upload, small_chunks, teammate):
    long = upload(f"{LINE}\n\n" * 40)
    assert len(queued(queue="documents")) == 2
    short = upload(f"{LINE}\n\n" * 3, user=teammate)
    while short.get()["status"] != "ready":
        perform(queued()[0].pk)
    assert long.get()["progress"] < 0.2


def test_an_edit_has_only_its_sentence_analysed_again(analyzed, run_jobs):
    tab = analyzed(f"{LINE} We all like the old red door here. {LINE}")
    first, last = tab.flags()
    tab.replace("old red", "ostentatious")
    assert [(f["id"], f["start"]) for f in tab.flags()] == [
        (first["id"], 11),
        (last["id"], last["start"] + 5),
    ]
    assert [job.queue for job in queued()] == ["interactive"]
    with patch.object(Simplifier, "review", autospec=True, side_effect=Simplifier.review) as spy:
        run_jobs()
    _, [block], _, _, only = spy.call_args_list[0].args
    assert [block.text[span.start : span.end].strip() for span in only[block.id]] == [
        "We all like the ostentatious door here."
    ]
    assert tab.flagged() == ["arduous", "ostentatious", "arduous"]


def test_removing_a_full_stop_makes_one_sentence_of_two(analyzed, run_jobs):
    tab = analyzed("We met the man. Who came by bus today?")
    tab.replace(". W", " w")
    run_jobs()
    assert tab.blocks()[0]["sentences"] == [[0, 37]]


def test_a_slow_workers_result_is_carried_forward(upload, run_jobs):
    tab = upload(f"We will commence the work soon. It is a very long day. {LINE}")
    [job] = queued()
    split = {"op": "split", "block": "b0", "at": 40, "new": "n"}
    with meanwhile(lambda: tab.save(split, tab.edit("commence", "start"))):
        perform(job.pk)
    assert [(f["block"], f["start"], f["text"]) for f in tab.flags()] == [("n", 26, "arduous")]
    assert tab.get()["status"] != "ready"
    run_jobs()
    assert (tab.get()["status"], tab.flagged()) == ("ready", ["arduous"])


def test_a_job_that_was_taken_over_commits_once(upload):
    tab = upload(LINE)
    [job] = queued()

    def take_over():
        job.refresh_from_db()
        assert requeue(job)
        perform(job.pk)

    with meanwhile(take_over):
        perform(job.pk)
    assert (Flag.objects.count(), tab.get("statistics/")["after"]["words"]) == (1, 5)


def test_a_document_deleted_during_its_analysis_stays_deleted(upload, run_jobs):
    tab = upload(LINE)
    with meanwhile(lambda: tab.client.delete(tab.url)):
        run_jobs()
    assert not Block.objects.exists()


def test_a_failure_shows_why_and_can_be_retried(upload, run_jobs):
    tab = upload(LINE)
    cancel(queued()[0])
    assert (tab.get()["status"], tab.get()["error"]) == ("failed", "The job was cancelled.")
    assert tab.post("retry/")["status"] == "queued"
    run_jobs()
    assert (tab.get()["status"], tab.flagged()) == ("ready", ["arduous"])


def test_a_document_left_without_a_job_can_still_be_retried(upload, run_jobs):
    tab = upload(LINE)
    Job.objects.all().delete()
    assert tab.get()["status"] == "failed"
    tab.post("retry/")
    run_jobs()
    assert tab.flagged() == ["arduous"]


def test_a_new_model_version_is_applied_and_keeps_outlive_it(analyzed, run_jobs, tmp_path):
    tab = analyzed(f"{LINE}\n\n{LINE}")
    tab.decide("keep", **tab.place("arduous"))
    record_part(tmp_path, "nothing", [], [], {})
    activate(version := create_version(tmp_path, name="Retrained"))
    assert tab.get()["status"] == "analyzing"
    run_jobs()
    assert [flag["block"] for flag in tab.flags()] == ["b1"]
    assert {flag.model_version for flag in Flag.objects.all()} == {version}
    assert tab.get("statistics/")["before"]["words"] == 10


def test_a_crowd_of_uploads_leaves_the_interactive_queue_to_typing(upload, run_jobs):
    tabs = [upload(LINE) for _ in range(tasks.CROWDED + 2)]
    assert len(queued(queue="interactive")) == tasks.CROWDED
    run_jobs()
    assert all(tab.flagged() == ["arduous"] for tab in tabs)
