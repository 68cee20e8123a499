"""Read a file that is too large to hold, a line at a time, however it was saved or packed."""

import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from simplifier.errors import InputError
from simplifier.formats.encoding import encoding_of

Progress = Callable[[float, str], None]
"""Takes the share that is done and what is being done. It may raise to cancel."""

_UNPACKERS: dict[bytes, Callable[..., Any]] = {b"\x1f\x8b": gzip.open, b"\xfd7": lzma.open}
_LONGEST_PIECE = 1_000_000
_SAMPLE = 32_768
_REPORT_EVERY = 20_000


@contextmanager
def unpacked(path: Path) -> Iterator[tuple[io.BufferedReader, Callable[[], float]]]:
    """Open a plain, gzip or xz file. The function gives the share that has been read."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    with file:
        size, unpack = max(path.stat().st_size, 1), _UNPACKERS.get(file.peek(2)[:2])
        try:
            yield unpack(file) if unpack else file, lambda: min(file.tell() / size, 1)
        except (EOFError, zlib.error, gzip.BadGzipFile, lzma.LZMAError) as error:
            raise InputError(f"{path.name} is damaged or cut short. Download it again.") from error


def numbered_lines(path: Path, progress: Progress | None = None) -> Iterator[tuple[int, str]]:
    """Yield the lines without their ends. One of over a million characters comes in pieces."""
    with unpacked(path) as (stream, share):
        text = io.TextIOWrapper(stream, _encoding(stream, path), "replace")
        for number, line in enumerate(iter(lambda: text.readline(_LONGEST_PIECE), ""), 1):
            if progress and number % _REPORT_EVERY == 0:
                progress(share(), f"Reading line {number:,} of {path.name}")
            yield number, line.rstrip("\n").removeprefix("\ufeff")


def _encoding(stream: io.BufferedReader, path: Path) -> str:
    """Judge by the first piece that is not plain ASCII, since the whole is too large to hold."""
    pieces = iter(lambda: stream.read(_SAMPLE), b"")
    telling = next((piece for piece in pieces if not piece.isascii() or 0 in piece), b"")
    stream.seek(0)
    try:
        return encoding_of(telling) if telling else "ascii"
    except InputError:
        raise InputError(f"{path.name} is not text. Use a text file, plain or gzipped.") from None
