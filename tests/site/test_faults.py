"""Real processes, really killed."""

import http.client
import json
import signal
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import psutil
import pytest
import requests

from simplifier.models.encoder.files import prepare_encoder
from tests.drafts import Draft
from tests.live import Server, free_port, require_program, wait_for

# Python runs this in the server and in each worker. It refuses to leave the machine, and says so.
WATCH_NETWORK = """
import sys

HERE = ("127.0.0.1", "::1", "localhost", "0.0.0.0")

def watch(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        address = args[1] if event == "socket.connect" else args
        if isinstance(address, tuple) and address[0] not in HERE:
            print("Outbound request:", address, file=sys.stderr, flush=True)
            raise OSError("This server may not leave the machine.")

sys.addaudithook(watch)
print("Watching the network.", file=sys.stderr, flush=True)
"""


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    prepare_encoder()
    home = tmp_path_factory.mktemp("server")
    (home / "sitecustomize.py").write_text(WATCH_NETWORK)
    with Server(home, PYTHONPATH=str(home)) as server:
        yield server


@pytest.fixture
def server(shared_server):
    if shared_server.process.poll() is not None:
        shared_server.start()
    wait_for(shared_server.is_healthy, "the workers")
    return shared_server


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def freeze(worker, home):
    """Stop a worker at a moment when it holds no SQLite lock."""
    with ExitStack() as locks:
        for file in home.glob("*.sqlite3"):
            locks.enter_context(closing(sqlite3.connect(file, timeout=60))).execute(
                "BEGIN IMMEDIATE"
            )
        worker.suspend()
        wait_for(lambda: worker.status() == psutil.STATUS_STOPPED, "the worker to freeze")


def places(flags):
    return [(flag["block"], flag["start"], flag["text"]) for flag in flags]


def test_after_set_up_no_request_leaves_the_machine(server):
    assert Draft(server.member()).flags_when_ready()
    assert server.log.count("Watching the network.") > len(server.workers())
    assert "Outbound request" not in server.log


def test_a_huge_upload_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", "/api/v1/documents/", headers={"Content-Length": str(2**31)})
    with connection.getresponse() as answer:
        assert (answer.status, json.load(answer)["error"]["code"]) == (413, "too_large")


def test_a_killed_workers_job_is_resumed_and_commits_once(server):
    editor, [worker] = server.member(), server.workers("documents")

    def kill_if_busy():
        worker.suspend()
        running = editor.get("jobs/?status=running").json()["results"]
        job = next((job for job in running if job["queue"] == "documents"), None)
        worker.send_signal(signal.SIGKILL if job else signal.SIGCONT)
        return job

    freeze(worker, server.home)
    draft = Draft(editor, paragraphs=80)
    job = wait_for(kill_if_busy, "the worker to take a job", pause=0.02)

    flags = draft.flags_when_ready()
    job = editor.get(f"jobs/{job['id']}/").json()
    assert (job["status"], job["attempt"]) == ("done", 2)
    assert places(flags) == places(Draft(editor, paragraphs=80).flags_when_ready())


def test_a_stuck_documents_queue_does_not_hold_up_suggestions(server):
    editor, [worker] = server.member(), server.workers("documents")
    freeze(worker, server.home)
    try:
        draft = Draft(editor, paragraphs=40)
        span = {"text": "We will commence the work.", "start": 8, "end": 16}
        assert editor.post(draft.path + "suggestions/", json=span).json()["suggestions"]
        assert draft.status() != "ready"
    finally:
        worker.resume()


def test_killing_the_server_loses_no_acknowledged_edit_and_leaves_no_worker(server):
    draft, workers = Draft(server.member()), server.workers()

    def keep_typing():
        with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            while True:
                draft.type_word()

    with ThreadPoolExecutor() as pool:
        typing = pool.submit(keep_typing)
        wait_for(lambda: len(draft.typed) >= 20 or typing.done(), "some saves")
        server.process.kill()
        typing.result()
    wait_for(lambda: all(map(is_gone, workers)), "the workers to leave")

    server.process.wait()
    server.start()
    assert draft.exported_text().endswith(draft.expected_text())
    draft.type_word()  # The save that got no answer, whether or not it was stored.
    assert draft.exported_text() == draft.expected_text()
    assert draft.flags_when_ready()


@contextmanager
def redis_on(port, folder):
    command = [require_program("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen([*command, "--save", ""], cwd=folder, stdout=subprocess.DEVNULL) as redis:
        try:
            yield redis
        finally:
            redis.kill()


def test_work_saved_while_redis_is_down_is_analysed_when_it_returns(tmp_path):
    port = free_port()
    server = Server(tmp_path, CELERY_BROKER_URL=f"redis://127.0.0.1:{port}/0")
    with redis_on(port, tmp_path) as redis, server:
        editor, workers = server.member(), server.workers()
        assert Draft(editor).flags_when_ready()
        redis.kill()
        wait_for(lambda: not server.is_healthy(), "the server to notice")

        draft = Draft(editor)
        draft.type_word()
        assert draft.exported_text() == draft.expected_text()
        assert draft.status() == "queued"
        assert editor.post("analyze/", json={"text": "We will commence."}).status_code == 503

        with redis_on(port, tmp_path):
            assert draft.flags_when_ready()
            assert server.workers() == workers


def test_ctrl_c_stops_everything(server):
    workers = server.workers()
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait() == 0
    assert len(workers) == 4
    assert not any(worker.is_running() for worker in workers)
