"""Files with random edits, structure and comments, judged by Word's rules and by other programs.

With ``SIMPLIFIER_DATA`` set, the real files in its ``docx`` folder are tried too.
"""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random

import pytest
from lxml import etree

from simplifier.formats.blocks import OBJECT, styles_of
from simplifier.formats.comments import Anchor, Comment, Discussion, Thread
from simplifier.formats.files import read, write
from simplifier.formats.numbering import labels
from tests.formats.editing import AWKWARD, Editing
from tests.formats.review import review, revisions
from tests.formats.samples import SAMPLES, unpack
from tests.formats.word.report import REPORT

DATA = os.environ.get("SIMPLIFIER_DATA")
REAL = sorted(Path(DATA, "docx").glob("*/*.docx")) if DATA else []
NO_TEXT = "tiny-picture.docx"
OWN = {"report.docx": REPORT, **{name: SAMPLES[name] for name in ("a.docx", "a.md", "a.html")}}
FILES = [*OWN, *(f"{path.parent.name}/{path.name}" for path in REAL if path.name != NO_TEXT)]
VALIDATORS = list(Path(__file__).parents[3].glob("node_modules/@xarsh/*-validator-*/ooxml-*"))
NOW = datetime(2025, 7, 1, 12, tzinfo=UTC)


class Job:
    """One file, edited at random, and its two exports."""

    def __init__(self, name, seed):
        data = OWN.get(name) or Path(DATA, "docx", name).read_bytes()
        random, editing = Random(f"{name} {seed}"), Editing(name, data)
        self.original = write(name, data, [], format="docx", author="Editor").data
        for _ in range(random.randint(5, 25)):
            if random.random() < 0.5:
                editing.at_random(random, AWKWARD)
            else:
                editing.restructure_at_random(random)
        self.blocks = editing.blocks
        self.ours = [self._thread(random, number) for number in range(3)]
        theirs = read(name, data).threads
        deleted = [thread.comment.file_id for thread in theirs if random.random() < 0.3]
        answered = [
            replace(thread, replies=(*thread.replies, Comment("Bo", NOW, "Done")), resolved=True)
            for thread in theirs
            if thread.comment.file_id not in deleted
        ]
        self.threads = [*answered, *self.ours]
        options = {"format": "docx", "discussion": Discussion(self.threads, deleted)}
        self.tracked = editing.export(author="Editor", **options).data
        self.clean = editing.export(**options).data

    def _thread(self, random, number):
        block = random.choice([block for block in self.blocks if block.part == "body"])
        start, end = sorted(random.randint(0, len(block.text)) for _ in range(2))
        replies = (Comment("Bo", NOW, "Yes\n<really>"),) * number
        comment = Comment("Al", NOW, f"Why {number}?")
        return Thread(Anchor(block.id, start, block.id, end), comment, replies, number == 1)


job = cache(Job)


def shown(blocks, exact=True):
    """Each block as a reader sees it. Unless ``exact``, only what a new Word file can hold."""
    found = []
    for block, label in zip(blocks, labels(blocks), strict=True):
        if exact or (block.part == "body" and not block.objects and block.text.strip()):
            letters = [
                (letter, sorted(style - {("underline", "")} if "link" in dict(style) else style))
                for letter, style in zip(block.text, styles_of(block), strict=True)
                if letter != OBJECT
            ]
            level = block.level if block.kind in ("heading", "item") else 0
            found.append((block.text, block.kind, level, block.ordered, label, letters))
    return found


def blocks_of(data):
    return read("a.docx", data).blocks


def written(blocks):
    """A note, header or text box that has lost all its text is not read again."""
    full = {(block.part, block.note) for block in blocks if block.text.strip()}
    return [block for block in blocks if (block.part, block.note) in full]


def talk(threads):
    return sorted(
        ([(c.author, c.text) for c in (t.comment, *t.replies)], t.resolved) for t in threads
    )


def check_structure(data):
    """The rules that the validator does not know."""
    for name, xml in unpack(data).items():
        root = etree.fromstring(xml) if name.endswith(".xml") else etree.Element("none")
        for control in root.iter("{*}sdt"):
            if any(
                control.find(f"{{*}}sdtPr/{{*}}{kind}") is not None for kind in ("text", "date")
            ):
                assert len(list(control.iter("{*}p"))) <= 1
        for kind in ("bookmark", "commentRange"):
            ended = set()
            for node in root.iter(f"{{*}}{kind}Start", f"{{*}}{kind}End"):
                key = next(value for key, value in node.items() if key.endswith("}id"))
                assert key not in ended
                ended |= {key} if node.tag.endswith("End") else set()


@pytest.mark.parametrize(
    ("name", "seeds"), [(name, 12 if name in OWN else 1) for name in FILES], ids=FILES
)
def test_rejecting_gives_the_original_and_accepting_gives_the_edited_document(name, seeds):
    for seed in range(seeds):
        check(job(name, seed), name.endswith(".docx"))


def check(done, exact):
    rejected, original = (review(d, "Editor", accept=False) for d in (done.tracked, done.original))
    assert settled(blocks_of(rejected)) == settled(blocks_of(original))
    for data in (done.tracked, review(done.tracked, "Editor", accept=True), done.clean):
        reading = read("a.docx", data)
        expected, found = shown(written(done.blocks), exact), shown(reading.blocks, exact)
        assert (found if exact else [block for block in found if block in expected]) == expected
        assert talk(reading.threads) == talk(done.threads)
        check_structure(data)
        for thread in done.ours if exact else ():
            [again] = [t for t in reading.threads if t.comment.text == thread.comment.text]
            # A comment inside a content control widens to all of it.
            assert quoted(thread.anchor, done.blocks) in quoted(again.anchor, reading.blocks)
    numbers = [number for _, author, number in revisions(done.tracked) if author == "Editor"]
    assert len(numbers) == len(set(numbers))
    assert not revisions(done.clean)


def settled(blocks):
    return shown(blocks), [(block.part, block.cells, block.objects) for block in blocks]


def quoted(anchor, blocks):
    [block] = [block for block in blocks if block.id in (anchor.block, anchor.last)]
    return block.text[anchor.start : anchor.end]


@pytest.fixture(scope="module")
def exports(tmp_path_factory):
    """The paths of each file's exports, and of the file that they were made from."""
    folder, found = tmp_path_factory.mktemp("exports"), []
    for name in FILES:
        paths = {
            kind: folder / f"{name.replace('/', '-')}-{kind}.docx"
            for kind in ("original", "tracked", "clean")
        }
        for kind, path in paths.items():
            path.write_bytes(getattr(job(name, 0), kind))
        found.append((name, paths))
    return found


def errors(path):
    output = subprocess.run([VALIDATORS[0], path], capture_output=True).stdout
    found = json.loads(output)["errors"]
    assert not [error for error in found if error["errorType"] == "Exception"], path.name
    return {(error["path"], error["description"]) for error in found}


def new_errors(export):
    name, paths = export
    found = errors(paths["tracked"]) | errors(paths["clean"])
    if found and name.endswith(".docx"):
        found -= errors(paths["original"])
    return [(name, *error) for error in found]


@pytest.mark.skipif(not VALIDATORS and not os.environ.get("CI"), reason="Run `npm ci` first")
def test_microsofts_validator_finds_no_new_error(exports):
    with ThreadPoolExecutor(2) as pool:
        assert [error for found in pool.map(new_errors, exports) for error in found] == []


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_opens_every_export(exports, tmp_path):
    paths = [paths[kind] for _, paths in exports for kind in ("tracked", "clean")]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fodt", *paths]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for path in paths:
        converted = tmp_path / f"{path.stem}.fodt"
        assert converted.exists(), path.name
        assert "Why 2?" in converted.read_text(encoding="utf-8"), path.name
