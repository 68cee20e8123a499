"""The longest document, and files past each limit, on a real server: ``python -m tests.extremes``.

It needs Linux, where it caps the web process's memory.
"""

import argparse
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

from simplifier.formats import limits
from simplifier.formats.files import read
from simplifier.site.operations.benchmark.measures import repeated
from tests.formats.samples import docx, paragraph, pdf
from tests.live import Server

ALLOWANCE_MB = 700
"""What the web process may add to its size at start. Past that, an allocation fails."""
NEARLY_FULL = limits.MAX_BYTES - 1000
EMOJI = "💊".encode()  # With one, Python keeps four bytes for every character of a text.


def filled(piece, size=NEARLY_FULL):
    return piece * (size // len(piece))


TOO_LARGE = {
    "bytes.txt": lambda: bytes(limits.MAX_BYTES + 100_000),
    "words.txt": lambda: EMOJI + filled(b"word "),
    "words.md": lambda: EMOJI + filled(b"word "),
    "words.html": lambda: EMOJI + filled(b"word "),
    "words.docx": lambda: docx(paragraph("word " * 500) * 40_000),
    "characters.txt": lambda: EMOJI + filled(b"w"),
    "paragraphs.txt": lambda: b"Yes.\n\n" * (limits.MAX_BLOCKS + 1),
    "paragraphs.md": lambda: b"Yes.\n\n" * (limits.MAX_BLOCKS + 1),
    "paragraphs.html": lambda: b"<p>Yes." * (limits.MAX_BLOCKS + 1),
    "paragraphs.docx": lambda: docx(paragraph("Yes.") * (limits.MAX_BLOCKS + 1)),
    "short-paragraphs.md": lambda: b"word word word word\n\n" * 76_000,
    "short-paragraphs.html": lambda: b"<p>word word word word</p>\n" * 76_000,
    "characters.md": lambda: EMOJI + filled(b"w" * 20 + b" ", limits.MAX_SOURCE_BYTES - 100),
    "marks.md": lambda: filled(b"*a* "),
    "tags.html": lambda: filled(b"<br>"),
    "nesting.md": lambda: b">" * 100_000 + b" Text.",
    "nesting.html": lambda: b"<div>" * 100_000,
    "nesting.docx": lambda: docx("<w:sdt>" * 100_000 + "</w:sdt>" * 100_000),
    "unpacked.docx": lambda: docx(" " * limits.MAX_UNPACKED_BYTES),
    "elements.docx": lambda: docx(filled("<a/>", limits.MAX_UNPACKED_BYTES - 10**6)),
    "pages.pdf": lambda: pdf([["Text."]] * (limits.MAX_PAGES + 1)),
}


@contextmanager
def measured(server, name):
    process = Path(f"/proc/{server.process.pid}")
    (process / "clear_refs").write_text("5")  # Forgets the peak so far.
    start = time.monotonic()
    yield
    peak = int((process / "status").read_text().split("VmHWM:")[1].split()[0])
    print(f"| {name} | {time.monotonic() - start:.1f} | {peak / 1024:.0f} |", flush=True)


def refuse_each(server):
    for name, make in TOO_LARGE.items():
        data = make()
        with measured(server, f"Refuse {name}"):
            answer = server.admin.post("documents/", files={"file": (name, data)})
        assert answer.status_code in (400, 413), (name, answer.text)
        assert "limit" in answer.json()["error"]["message"], (name, answer.text)


def work_through(server, text):
    api = server.admin
    with measured(server, "Upload"):
        answer = api.post("documents/", files={"file": ("long.txt", text.encode())})
        answer.raise_for_status()
    path = f"documents/{answer.json()['id']}/"
    with measured(server, f"Analyse {answer.json()['words']:,} words"):
        while (status := api.get(path).json()["status"]) in ("queued", "analyzing"):
            time.sleep(2)
    assert status == "ready"
    with measured(server, "Open every page"):
        page = {"next": f"{path}blocks/?limit=1000"}
        while page["next"]:
            page = api.get(page["next"]).json()
    last = page["results"][-1]
    edit = {"op": "edit", "block": last["id"], "edits": [{"start": 0, "end": 0, "text": "Now "}]}
    with measured(server, "Edit the last paragraph"):
        save = {"base": 0, "key": "last", "operations": [edit]}
        api.post(f"{path}revisions/", json=save).raise_for_status()
    with measured(server, "Export"):
        exported = api.get(f"{path}export/").content.decode()
    before, _, after = text.rpartition(last["text"])
    assert exported == f"{before}Now {last['text']}{after}"
    print(f"Flags: {api.get(f'{path}flags/').json()['count']:,}.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="Repeated to make the long document.")
    parser.add_argument("--words", type=int, default=250_000)
    options = parser.parse_args()
    texts = [b.text for file in options.files for b in read(file.name, file.read_bytes()).blocks]
    with tempfile.TemporaryDirectory() as home, Server(Path(home)) as server:
        web = psutil.Process(server.process.pid)
        web.rlimit(psutil.RLIMIT_DATA, (web.memory_info().data + ALLOWANCE_MB * 2**20,) * 2)
        print("| Step | Seconds | Web process's peak, MB |\n|---|---|---|")
        try:
            if texts:
                work_through(server, repeated(texts, options.words))
            refuse_each(server)
        except AssertionError:
            print(server.log[-3000:], file=sys.stderr)
            raise


if __name__ == "__main__":
    main()
