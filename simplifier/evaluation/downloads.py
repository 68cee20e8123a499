"""Fetch the public benchmarks from pinned addresses, and check their checksums."""

import hashlib
import io
import re
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from simplifier.errors import DataError
from simplifier.formats.line_stream import Progress

FOLDERS = {
    "kriz-cwi": ("kriz_cwi",),
    "kriz-substitution": ("onestop", "ppdb"),
    "nnls": (
        "benchls",
        "nnseval",
        "lexmturk",
        "semeval2012",
        "swords",
        "word_complexity_lexicon",
        "cefrj",
    ),
    "asset": ("asset",),
    "simpa": ("simpa",),
    "meaning": ("llm_errors",),
    "cwi2018": ("cwi2018",),
    "onestop": ("onestop",),
    "tsar": ("tsar2022",),
}
TSAR_HALF = "tsar2022/development.tsv"
ONESTOP = "onestop/Texts-SeparatedByReadingLevel"
TIMEOUT = 60
_ARTICLE = re.compile(r"[^/]+/Texts-SeparatedByReadingLevel/((?:Adv|Int|Ele)-Txt/[^/\\]+\.txt)")


@dataclass(frozen=True)
class Download:
    """``sha256`` is that of what the address serves, except for OneStopEnglish's archive."""

    file: str
    sha256: str
    url: str


def download(task: str, data: Path, progress: Progress) -> None:
    """Put into ``data`` whatever it lacks of the task's files."""
    fetch(pinned(task), data, progress)


def pinned(task: str) -> list[Download]:
    if task not in FOLDERS:
        raise DataError(f"The task {task!r} has nothing to download.")
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [Download(*line.split("\t")) for line in lines if line.split("/")[0] in FOLDERS[task]]


def fetch(downloads: Sequence[Download], data: Path, progress: Progress) -> None:
    """Each file arrives whole or not at all, and none that exists is replaced."""
    missing = [each for each in downloads if not (data / each.file).exists()]
    for done, each in enumerate(missing):
        progress(done / len(missing), f"Downloading {each.file}")
        content, destination = _get(each.url), data / each.file
        try:
            destination.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=destination.parent) as scratch:
                _write(each, content, Path(scratch, "draft"))
                Path(scratch, "draft").replace(destination)
        except OSError as error:
            raise DataError(f"{destination} could not be saved: {error.strerror}.") from error


def _get(url: str) -> bytes:
    try:
        with urlopen(url, timeout=TIMEOUT) as response:
            return response.read()
    except (OSError, HTTPException) as error:
        raise DataError(
            f"{url} could not be downloaded: {error}. Check the connection and try again."
        ) from error


def _write(each: Download, content: bytes, draft: Path) -> None:
    if each.file != ONESTOP:
        _check(each, content)
        odd_lines = b"".join(content.splitlines(keepends=True)[::2])
        draft.write_bytes(odd_lines if each.file == TSAR_HALF else content)
        return
    # GitHub may pack a commit differently from day to day, so the articles are what is checked.
    articles = _articles(content)
    _check(each, "".join(sorted(map(_sha256, articles.values()))).encode())
    for name, article in articles.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_bytes(article)


def _articles(content: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            matches = filter(None, map(_ARTICLE.fullmatch, archive.namelist()))
            return {match[1]: archive.read(match[0]) for match in matches}
    except zipfile.BadZipFile:
        return {}


def _check(each: Download, content: bytes) -> None:
    if _sha256(content) != each.sha256:
        raise DataError(
            f"{each.url} does not have the expected checksum, so {each.file} was not saved. "
            "The download was damaged, or the file has changed."
        )


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
