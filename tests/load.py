"""Editors and annotators at work on a server of this script's own: ``python -m tests.load``."""

import argparse
import json
import random
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil

from tests.drafts import Draft, prose
from tests.live import Server, wait_for

# One address makes every account. The other rates are those of production.
RATES = dict.fromkeys(("login_address", "account_link"), "1000/minute")
POLL_SECONDS, BACK_OFF = 1, 3
SAVE_SECONDS, SUGGEST_SECONDS, ANSWER_SECONDS = 5, 30, 5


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


def edit(shift, api, seed):
    """Upload, then poll as the page does, with a save or a question now and then."""
    dice, draft, cursor, pause = random.Random(seed), None, 0, POLL_SECONDS
    shift.goes_on(dice.uniform(0, 10))
    with shift.timed("upload and open"):
        draft = Draft(api, paragraphs=20)
    while draft and shift.goes_on(pause):
        asked = time.monotonic()
        with shift.timed("poll"):
            cursor = _json(api.get(f"{draft.path}changes/?since={cursor}"))["cursor"]
        took = time.monotonic() - asked
        if dice.random() < pause / SAVE_SECONDS:
            with shift.timed("save"):
                draft.type_word()
        if dice.random() < pause / SUGGEST_SECONDS:
            span = {"text": f"We will commence part {cursor}.", "start": 8, "end": 16}
            with shift.timed("suggestions"):
                _json(api.post(f"{draft.path}suggestions/", json=span))
        pause = max(POLL_SECONDS, BACK_OFF * took)
    return draft


def annotate(shift, api, seed, study):
    dice, answers = random.Random(seed), 0
    while shift.goes_on(dice.uniform(0, 2 * ANSWER_SECONDS)):
        assignment = None
        with shift.timed("next item"):
            assignment = _json(api.post(f"annotate/{study}/next/"))["assignment"]
        if assignment:
            marked = dice.sample(range(len(assignment["tokens"])), assignment["min_marks"])
            with shift.timed("answer"):
                _json(api.post(f"assignments/{assignment['id']}/answer/", json={"marked": marked}))
                answers += 1
    return answers


def open_study(admin):
    study = {"name": "Load", "kind": "complexity", "texts": [prose(800)], "size": 100}
    path = f"studies/{_json(admin.post('studies/', json=study))['id']}/"
    wait_for(lambda: admin.get(path).json()["status"] != "building", "the study")
    return _json(admin.patch(path, json={"status": "open"}))["id"]


def _json(answer):
    answer.raise_for_status()
    return answer.json()


def run(server, editor_count, annotator_count, seconds):
    with ThreadPoolExecutor(4) as pool:  # Hashing passwords is slow on purpose.
        editors = list(pool.map(server.member, ["editor"] * editor_count))
        annotators = list(pool.map(server.member, ["annotator"] * annotator_count))
    study = open_study(server.admin)

    shift = Shift(seconds)
    with ThreadPoolExecutor(editor_count + annotator_count) as pool:
        editing = [pool.submit(edit, shift, api, n) for n, api in enumerate(editors)]
        answering = [
            pool.submit(annotate, shift, api, n, study) for n, api in enumerate(annotators)
        ]
    drafts = [draft for work in editing if (draft := work.result())]
    answers = sum(work.result() for work in answering)

    backlog = time.monotonic()
    for draft in drafts:
        draft.flags_when_ready()
    backlog = time.monotonic() - backlog
    wrong = sum(draft.exported_text() != draft.expected_text() for draft in drafts)
    lost = answers - _json(server.admin.get(f"studies/{study}/"))["answers"]

    print(
        "| Request | Count | Median ms | 95th percentile ms | Slowest ms |\n|---|---|---|---|---|"
    )
    for name, times in sorted(shift.latencies.items()):
        figures = (f"{1000 * value:,.0f}" for value in np.percentile(times, [50, 95, 100]))
        print(f"| {name} | {len(times):,} | {' | '.join(figures)} |")
    memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
    print(f"Web process: {memory:.0f} MB. Analysis caught up {backlog:.0f} s after the end.")
    print(
        f"Errors: {len(shift.errors)}. Documents with a wrong text: {wrong}. Lost answers: {lost}."
    )
    print(*shift.errors[:10], sep="\n")
    return not (shift.errors or wrong or lost)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--editors", type=int, default=50)
    parser.add_argument("--annotators", type=int, default=20)
    parser.add_argument("--seconds", type=int, default=120)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as home,
        Server(Path(home), SIMPLIFIER_RATES=json.dumps(RATES)) as server,
    ):
        if not run(server, options.editors, options.annotators, options.seconds):
            sys.exit(server.log[-5000:])


if __name__ == "__main__":
    main()
