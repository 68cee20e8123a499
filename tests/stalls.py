"""What one user can do to a server, and what it costs another. ``tests.load`` runs these."""

import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, pairwise

import numpy as np
import psutil

from tests.drafts import PARAGRAPH, Draft, prose
from tests.extremes import TOO_LARGE, measured
from tests.live import wait_for

STREAM_CONNECTIONS = 16
STREAM_SECONDS = 6
STREAM_START = 6
_numbers = count()


def json_of(answer):
    answer.raise_for_status()
    return answer.json()


def seconds_for(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def suggest(draft):
    span = {"text": f"We will commence part {next(_numbers)}.", "start": 8, "end": 16}
    json_of(draft.api.post(f"{draft.path}suggestions/", json=span))


def save(draft, operations):
    body = {"base": draft.base, "key": uuid.uuid4().hex, "operations": operations}
    draft.base = json_of(draft.api.post(f"{draft.path}revisions/", json=body))["revision"]


def replace(draft, length, text):
    edits = [{"start": 0, "end": length, "text": text}]
    return {"op": "edit", "block": draft.first_block, "edits": edits}


@contextmanager
def meanwhile(action, clients, pause=0.0):
    """Have each client repeat an action while the body runs. Yields the seconds that each took."""
    stop, times = threading.Event(), []

    def repeat(client):
        while not (stop.wait(pause) and times):
            times.append(seconds_for(action, client))

    with ThreadPoolExecutor(len(clients)) as pool:
        running = [pool.submit(repeat, client) for client in clients]
        try:
            yield times
        finally:
            stop.set()
    for each in running:
        each.result()


def turns(server, busy, other):
    def analyze(api):
        answer = api.post("analyze/", json={"text": prose(7) + f"Call {next(_numbers)}."})
        statuses.append(answer.status_code)
        time.sleep(int(answer.headers.get("Retry-After", 0)))

    def percentile():
        with meanwhile(suggest, [draft], pause=0.1) as times:
            time.sleep(STREAM_SECONDS)
        return np.percentile(times, 95)

    draft, statuses = Draft(other), []
    draft.flags_when_ready()
    alone = percentile()
    with meanwhile(analyze, [busy] * STREAM_CONNECTIONS):
        wait_for(lambda: statuses.count(200) >= STREAM_START, "the stream to be under way")
        beside = percentile()
    print(
        f"Suggestions, 95th percentile: {alone:.2f} s alone, {beside:.2f} s beside another's "
        f"stream ({beside / alone:.1f} times). It got {statuses.count(200)} answers and "
        f"{statuses.count(429)} requests to wait."
    )
    assert set(statuses) <= {200, 429}


def paste(server, busy, other):
    def cost(draft, operations):
        web = psutil.Process(server.process.pid)
        before = sum(web.cpu_times()[:2])
        return np.array([seconds_for(save, draft, operations), sum(web.cpu_times()[:2]) - before])

    def seconds(paragraphs):
        draft, line = Draft(busy, paragraphs=1), PARAGRAPH.format(0)
        keys = [draft.first_block, *(f"new{number}" for number in range(paragraphs))]
        pasting, deleting = [], []
        for last, key in pairwise(keys):
            pasting += [
                {"op": "split", "block": last, "at": len(line), "new": key},
                {"op": "edit", "block": key, "edits": [{"start": 0, "end": 0, "text": line}]},
            ]
            deleting += [
                {"op": "edit", "block": key, "edits": [{"start": 0, "end": len(line), "text": ""}]},
                {"op": "join", "block": keys[0], "next": key, "at": len(line)},
            ]
        times = [cost(draft, operations) for operations in (pasting, deleting)]
        busy.delete(draft.path)
        return times

    for name, few, many in zip(("Pasting", "Deleting"), seconds(200), seconds(2000), strict=True):
        waiting, working = many / few
        print(
            f"{name} 200 and 2,000 paragraphs: {few[0]:.2f} and {many[0]:.2f} s "
            f"({waiting:.1f} times; {working:.1f} times the web process's CPU)."
        )


def compare(server, busy, other):
    def seconds(length):
        dice, draft = random.Random(0), Draft(busy, paragraphs=1)
        old, new = (" ".join(dice.choices(PARAGRAPH.format(0).split(), k=length)) for _ in "ab")
        save(draft, [replace(draft, len(PARAGRAPH.format(0)), old)])
        start = time.perf_counter()
        save(draft, [replace(draft, len(old), new)])
        json_of(busy.get(f"{draft.path}comparison/"))
        took = time.perf_counter() - start
        busy.delete(draft.path)
        return took

    with meanwhile(Draft.type_word, [Draft(other)], pause=0.2) as saves:
        short, long = seconds(500), seconds(5000)
    print(
        f"Rewriting and comparing a paragraph of 500 and 5,000 words: {short:.2f} and {long:.2f} s "
        f"({long / short:.1f} times). Another's slowest save meanwhile: {max(saves):.2f} s."
    )


def listing(server, busy, other):
    def seconds(more):
        drafts.extend(Draft(busy, paragraphs=1) for _ in range(more))
        drafts[-1].flags_when_ready()
        return min(seconds_for(lambda: json_of(busy.get("documents/"))) for _ in range(5))

    drafts = []
    few, many = seconds(3), seconds(27)
    print(f"Listing 3 and 30 documents: {1000 * few:.0f} and {1000 * many:.0f} ms.")


def refusals(server, busy, other):
    print("| File past a limit | Seconds | Web process's peak, MB |\n|---|---|---|")
    for name in ("words.txt", "words.md", "words.html", "words.docx", "pages.pdf"):
        data = TOO_LARGE[name]()
        with measured(server, name):
            answer = busy.post("documents/", files={"file": (name, data)})
        assert "limit" in answer.json()["error"]["message"], answer.text


MEASURES = {each.__name__: each for each in (turns, listing, refusals, paste, compare)}
