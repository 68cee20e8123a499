"""Load on a server of this script's own: ``python -m tests.load``. It needs Linux."""

import argparse
import json
import random
import secrets
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil

from tests import stalls
from tests.drafts import Draft, prose
from tests.live import Api, Server, wait_for
from tests.stalls import json_of

# As in static/js/editor/sync/session.js.
WORKING_SECONDS, IDLE_SECONDS, BACK_OFF = 0.4, 1.5, 3
WORKING_REREAD_SECONDS, REREAD_SECONDS = 3, 20

SAVE_SECONDS, SUGGEST_SECONDS, ANSWER_SECONDS = 5, 30, 5
ARRIVAL_SECONDS = 10

# Joining takes two password hashes, which are slow on purpose.
LOG_IN = """
from django.test import Client
from simplifier.site.models import User
for number, role in enumerate({roles}):
    client = Client()
    client.force_login(User.objects.create_user(f"user{{number}}", role=role))
    print(client.session.session_key)
"""


def browsers(server, roles):
    """A client for each role, logged in by cookie as a page is."""
    clients = []
    for session in server.manage("shell", "-v", 0, "-c", LOG_IN.format(roles=roles)).split():
        clients.append(api := Api(server.url))
        api.headers["X-CSRFToken"] = csrf = secrets.token_hex(16)
        api.cookies.update({"simplifier_session": session, "simplifier_csrf": csrf})
    return clients


class Shift:
    """The time that everyone works, and how long each kind of request took."""

    def __init__(self, seconds):
        self.end = time.monotonic() + seconds
        self.latencies, self.errors = defaultdict(list), []

    def goes_on(self, pause):
        time.sleep(max(0, min(pause, self.end - time.monotonic())))
        return time.monotonic() < self.end

    @contextmanager
    def timed(self, name):
        start = time.monotonic()
        try:
            yield
        except OSError as error:
            self.errors.append(f"{name}: {error}")
        self.latencies[name].append(time.monotonic() - start)


class Page:
    """An open document, which asks the server what the real page asks."""

    def __init__(self, api):
        self.api, self.draft = api, Draft(api, paragraphs=20)
        self.cursor, self.document, self.reread_at = 0, {}, 0

    @property
    def is_working(self):
        return self.document.get("status") in ("queued", "analyzing")

    def follow(self, shift):
        """Poll once, and return how long to wait before the next time."""
        draft, asked = self.draft, time.monotonic()
        with shift.timed("poll: activity"):
            query = {"after": draft.base, "client": draft.client}
            seen = json_of(self.api.get(f"{draft.path}activity/", params=query))
            known = (self.cursor, self.document.get("updated_at"))
            if (seen["cursor"], seen["updated_at"]) != known:
                self.reread_at = 0
        took = time.monotonic() - asked
        if asked >= self.reread_at:
            with shift.timed("poll: changes"):
                query = {"since": self.cursor, "kinds": "all"}
                changes = json_of(self.api.get(f"{draft.path}changes/", params=query))
                self.cursor, self.document = changes["cursor"], changes["document"]
                self.reread_at = asked + (
                    WORKING_REREAD_SECONDS if self.is_working else REREAD_SECONDS
                )
        return max(BACK_OFF * took, WORKING_SECONDS if self.is_working else IDLE_SECONDS)


def edit(shift, api, seed):
    """Upload, then poll, with a save or a question now and then."""
    dice, page = random.Random(seed), None
    shift.goes_on(dice.uniform(0, ARRIVAL_SECONDS))
    with shift.timed("upload and open"):
        page = Page(api)
    while page and shift.goes_on(pause := page.follow(shift)):
        if dice.random() < pause / SAVE_SECONDS:
            with shift.timed("save"):
                page.draft.type_word()
        if dice.random() < pause / SUGGEST_SECONDS:
            with shift.timed("suggestions"):
                stalls.suggest(page.draft)
    return page


def idle(shift, page, seed):
    pause = random.Random(seed).uniform(0, IDLE_SECONDS)
    while shift.goes_on(pause):
        pause = page.follow(shift)


def annotate(shift, api, seed, study):
    dice, answers = random.Random(seed), 0
    while shift.goes_on(dice.uniform(0, 2 * ANSWER_SECONDS)):
        assignment = None
        with shift.timed("next item"):
            assignment = json_of(api.post(f"annotate/{study}/next/"))["assignment"]
        if assignment:
            marked = dice.sample(range(len(assignment["tokens"])), assignment["min_marks"])
            with shift.timed("answer"):
                json_of(
                    api.post(f"assignments/{assignment['id']}/answer/", json={"marked": marked})
                )
                answers += 1
    return answers


def open_study(admin):
    study = {"name": "Load", "kind": "complexity", "texts": [prose(800)], "size": 100}
    path = f"studies/{json_of(admin.post('studies/', json=study))['id']}/"
    wait_for(lambda: admin.get(path).json()["status"] != "building", "the study")
    return json_of(admin.patch(path, json={"status": "open"}))["id"]


def crowd(server, editors, annotators, seconds):
    study, shift = open_study(server.admin), Shift(seconds)
    web = psutil.Process(server.process.pid)
    web.cpu_percent()
    with ThreadPoolExecutor(len(editors) + len(annotators)) as pool:
        editing = [pool.submit(edit, shift, api, n) for n, api in enumerate(editors)]
        answering = [
            pool.submit(annotate, shift, api, n, study) for n, api in enumerate(annotators)
        ]
    busy = web.cpu_percent()
    pages = [page for work in editing if (page := work.result())]
    answers = sum(work.result() for work in answering)

    backlog = time.monotonic()
    for page in pages:
        page.draft.flags_when_ready()
    backlog = time.monotonic() - backlog
    wrong = sum(page.draft.exported_text() != page.draft.expected_text() for page in pages)
    lost = answers - json_of(server.admin.get(f"studies/{study}/"))["answers"]

    print("\n| Request | Count | Median ms | 95th percentile ms | Slowest ms |")
    print("|---|---|---|---|---|")
    for name, times in sorted(shift.latencies.items()):
        figures = (f"{1000 * value:,.0f}" for value in np.percentile(times, [50, 95, 100]))
        print(f"| {name} | {len(times):,} | {' | '.join(figures)} |")
    rate, memory = sum(map(len, shift.latencies.values())) / seconds, web.memory_info().rss / 2**20
    print(f"{rate:.0f} requests a second. Web process: {busy:.0f}% of a core, {memory:.0f} MB.")
    print(f"Analysis caught up {backlog:.0f} s after the end.")
    print(f"Errors: {len(shift.errors)}. Wrong texts: {wrong}. Lost answers: {lost}.")
    print(*shift.errors[:10], sep="\n", end="\n" * bool(shift.errors))
    assert not (shift.errors or wrong or lost)

    for page in pages:
        page.follow(shift)
    shift = Shift(seconds / 10)
    web.cpu_percent()
    with ThreadPoolExecutor(len(pages)) as pool:
        list(pool.map(idle, [shift] * len(pages), pages, range(len(pages))))
    print(f"{len(pages)} idle pages: {web.cpu_percent():.1f}% of a core.")


def main():
    parts = [*stalls.MEASURES, "crowd"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--editors", type=int, default=50)
    parser.add_argument("--annotators", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=60, help="How long the crowd works.")
    options = parser.parse_args()
    rates = json.dumps({"analyze": "60000/minute", "api": "60000/minute"})  # Or a stream ends.
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), SIMPLIFIER_RATES=rates) as server,
    ):
        roles = ["editor"] * (2 + options.editors) + ["annotator"] * options.annotators
        busy, other, *people = browsers(server, roles)
        try:
            for name, measure in stalls.MEASURES.items():
                if name in options.only:
                    measure(server, busy, other)
            if "crowd" in options.only:
                editors, annotators = people[: options.editors], people[options.editors :]
                crowd(server, editors, annotators, options.seconds)
        except (AssertionError, OSError):
            print(server.log[-5000:], file=sys.stderr)
            raise


if __name__ == "__main__":
    main()
