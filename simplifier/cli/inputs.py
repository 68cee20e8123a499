"""The files that a command is given: by name, in folders, or on standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from simplifier.errors import InputError
from simplifier.formats.detection import SUFFIXES
from simplifier.formats.limits import MAX_BYTES

STDIN = Path("-")
PASSED_OVER = (".", "~$", "node_modules")
"""The starts of names that are not the user's writing: hidden files and Word's lock files."""


@dataclass(frozen=True)
class Input:
    """``name`` is shown and gives the format. A file found in a folder was not ``asked_for``."""

    name: str
    path: Path
    asked_for: bool = True

    def data(self) -> bytes:
        """Its bytes, up to one more than the limit, at which the reader refuses it."""
        if self.path == STDIN:
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        try:
            with self.path.open("rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError as error:
            raise InputError(f"The file cannot be opened: {error.strerror}.") from error


def find_inputs(paths: Sequence[Path], stdin_name: str = "-") -> list[Input]:
    """List each file once, in the order given, with a folder's files in order of name."""
    found: dict[Path, Input] = {}
    for path in paths:
        if path == STDIN:
            inputs = [Input(stdin_name, path)]
        elif not path.is_dir():
            inputs = [Input(str(path), path)]
        elif not (inputs := [Input(str(each), each, False) for each in sorted(_documents(path))]):
            raise InputError(f"{path} holds no file that ends in {', '.join(SUFFIXES)}.")
        for each in inputs:
            found.setdefault(each.path.resolve(), each)
    return list(found.values())


def _documents(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(PASSED_OVER)]
        for path in (Path(parent, name) for name in names if not name.startswith(PASSED_OVER)):
            if path.suffix.lower() in SUFFIXES and path.is_file():
                yield path
