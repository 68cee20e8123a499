import re
import threading
import zipfile
from functools import partial
from hashlib import sha256
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from simplifier.errors import DataError
from simplifier.evaluation.downloads import FOLDERS, ONESTOP, TSAR_HALF, Download, fetch, pinned
from simplifier.evaluation.tasks import BENCHMARKS


@pytest.fixture
def get(tmp_path):
    """``get(file, checked)`` fetches ``tmp_path/served`` from a local server, as ``file``."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()

    def get(file, checked):
        url = f"http://127.0.0.1:{server.server_port}/served"
        fetch([Download(file, sha256(checked).hexdigest(), url)], tmp_path / "data", print)
        return tmp_path / "data" / file

    yield get
    server.shutdown()
    server.server_close()


def test_a_file_is_fetched_once(get, tmp_path):
    (tmp_path / "served").write_bytes(b"rows\n")
    assert get("set/a.txt", b"rows\n").read_bytes() == b"rows\n"
    (tmp_path / "served").unlink()
    assert get("set/a.txt", b"rows\n").read_bytes() == b"rows\n"


@pytest.mark.parametrize("file", ["set/a.txt", ONESTOP])
def test_a_wrong_checksum_saves_nothing(get, tmp_path, file):
    (tmp_path / "served").write_bytes(b"changed\n")
    with pytest.raises(DataError, match="expected checksum"):
        get(file, b"rows\n")
    assert list((tmp_path / "data" / file).parent.iterdir()) == []


def test_a_failed_download_names_its_address_and_the_cause(get):
    with pytest.raises(DataError, match="/served could not be downloaded: HTTP Error 404"):
        get("set/a.txt", b"")


def test_the_tsar_development_set_is_the_odd_lines_of_the_checked_file(get, tmp_path):
    (tmp_path / "served").write_bytes(b"1\n2\n3\n4\n5\n")
    assert get(TSAR_HALF, b"1\n2\n3\n4\n5\n").read_bytes() == b"1\n3\n5\n"


def test_only_the_articles_are_taken_from_the_onestop_archive(get, tmp_path):
    with zipfile.ZipFile(tmp_path / "served", "w") as archive:
        archive.writestr("repo-1/Texts-SeparatedByReadingLevel/Adv-Txt/Bees-adv.txt", "Bees.")
        archive.writestr("repo-1/Texts-SeparatedByReadingLevel/Adv-Txt/../../other.txt", "No.")
        archive.writestr("repo-1/README.md", "No.")
    folder = get(ONESTOP, sha256(b"Bees.").hexdigest().encode())
    assert list((tmp_path / "data").rglob("*.*")) == [folder / "Adv-Txt/Bees-adv.txt"]


@pytest.mark.parametrize("task", FOLDERS)
def test_every_folder_of_a_task_is_pinned_to_a_commit(task):
    downloads = pinned(task)
    assert {each.file.split("/")[0] for each in downloads} == set(FOLDERS[task])
    assert all(re.match(r"https://.*/[0-9a-f]{40}\b", each.url) for each in downloads)


def test_every_task_that_runs_when_none_is_named_can_be_downloaded():
    assert all(map(pinned, BENCHMARKS))
