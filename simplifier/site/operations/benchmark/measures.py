"""What an editor waits for, and the memory that it takes, measured through the REST API."""

import random
from collections.abc import Callable, Sequence
from itertools import cycle
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from simplifier.errors import InputError, SimplifierError
from simplifier.site.operations.benchmark.server import Server, temporary_server
from simplifier.text.readability import WORD

TYPED = "Subsequently, "
POLL_SECONDS = 0.03
MEMORY_POLL_SECONDS = 0.25


def measure_server(
    files: Sequence[tuple[str, bytes]],
    texts: Sequence[str],
    memory_words: int,
    progress: Callable[[float, str], None],
    edits: int = 60,
) -> dict[str, float]:
    """Upload each file, edit some sentences, then upload ``texts`` repeated to a long document."""
    progress(0.6, "Starting a server")
    with temporary_server() as server:
        progress(0.65, "Timing uploads")
        documents, uploads = zip(*(_time_upload(server, *file) for file in files), strict=True)
        progress(0.7, "Timing edits")
        waits = _time_edits(server, documents, edits)
        progress(0.75, f"Measuring memory on {memory_words:,} words")
        memory = _measure_memory(server, repeated(texts, memory_words))
    return {
        "first_highlights_seconds": median(uploads),
        "slowest_first_highlights_seconds": max(uploads),
        "edit_median_seconds": median(waits),
        "edit_p95_seconds": quantiles(waits, n=20, method="inclusive")[-1],
        **memory,
    }


def repeated(texts: Sequence[str], words: int) -> str:
    """The texts as paragraphs, over and over until there are at least so many words."""
    paragraphs, source = [], cycle(texts)
    while words > 0:
        paragraphs.append(next(source))
        words -= len(WORD.findall(paragraphs[-1]))
    return "\n\n".join(paragraphs)


def _upload(server: Server, name: str, data: bytes) -> str:
    return f"documents/{server.post('documents/', files={'file': (name, data)})['id']}/"


def _is_ready(server: Server, document: str) -> bool:
    state = server.get(document)
    if state["status"] == "failed":
        raise SimplifierError(f"The benchmark's analysis failed: {state['error']}")
    return state["status"] == "ready"


def _time_upload(server: Server, name: str, data: bytes) -> tuple[str, float]:
    start = perf_counter()
    document = _upload(server, name, data)
    server.wait(
        lambda: (
            server.get(f"{document}flags/", page_size=1)["count"] or _is_ready(server, document)
        ),
        POLL_SECONDS,
    )
    seconds = perf_counter() - start
    server.wait(lambda: _is_ready(server, document), MEMORY_POLL_SECONDS)
    return document, seconds


def _time_edits(server: Server, documents: Sequence[str], count: int) -> list[float]:
    """Type a hard word at the start of sentences drawn at random, each in another block."""
    places = [
        (document, block)
        for document in documents
        for block in server.get(f"{document}blocks/", limit=1000)["results"]
        if block["editable"] and block["sentences"]
    ]
    if not places:
        raise InputError("There is no sentence to edit. Give a longer text.")
    chance = random.Random(0)
    chance.shuffle(places)
    return [
        # A short text's blocks come round again, when only their first sentence has not moved.
        _time_edit(
            server, document, block, chance.choice(block["sentences"])[0] * (n < len(places))
        )
        for n, (document, block) in zip(range(count), cycle(places), strict=False)
    ]


def _time_edit(server: Server, document: str, block: dict[str, Any], at: int) -> float:
    revision = server.get(document)["revision"]
    cursor = server.get(f"{document}blocks/", limit=1)["cursor"]
    edit = {"op": "edit", "block": block["id"], "edits": [{"start": at, "end": at, "text": TYPED}]}
    save = {"base": revision, "key": f"edit-{revision}", "operations": [edit]}

    def analysed() -> bool:
        changed = server.get(f"{document}changes/", since=cursor)["blocks"]
        return any(each["id"] == block["id"] and each["analyzed"] for each in changed)

    start = perf_counter()
    server.post(f"{document}revisions/", json=save)
    server.wait(analysed, POLL_SECONDS, patience=60)
    return perf_counter() - start


def _measure_memory(server: Server, text: str) -> dict[str, float]:
    """The highest resident memory seen while the text is analysed and then read back."""
    web: list[int] = []
    workers: list[int] = []

    def sample() -> None:
        web.append(server.process.memory_info().rss)
        workers.extend(each.memory_info().rss for each in server.process.children(recursive=True))

    def ready() -> bool:
        sample()
        return _is_ready(server, document)

    document = _upload(server, "long.txt", text.encode())
    server.wait(ready, MEMORY_POLL_SECONDS)
    page = server.get(f"{document}blocks/")
    while page["next"]:
        page = server.get(f"{document}blocks/", after=page["results"][-1]["id"])
        sample()
    return {
        "memory_words": len(WORD.findall(text)),
        "worker_memory_mb": max(workers) / 1e6,
        "web_memory_mb": max(web) / 1e6,
    }
