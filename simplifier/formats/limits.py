"""How large a document may be. Past a limit, it is refused before any slow work starts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import islice
from typing import AnyStr

from simplifier.errors import InputError

MEGABYTE = 1024 * 1024

MAX_BYTES = 50 * MEGABYTE
MAX_SOURCE_BYTES = 16 * MEGABYTE
MAX_WORDS = 300_000
MAX_SOURCE_WORDS = 2_000_000
MAX_CHARACTERS = 4_000_000
MAX_BLOCKS = 100_000
MAX_UNPACKED_BYTES = 250 * MEGABYTE
MAX_ARCHIVE_ENTRIES = 5_000
MAX_XML_NODES = 3_000_000
MAX_MARKUP = 500_000
MAX_TOKENS = 750_000
MAX_DEPTH = 200
MAX_PAGES = 2_000
MAX_PDF_SECONDS = 60
MAX_PDF_MEMORY = 1024 * MEGABYTE

_ADVICE = "Split it into smaller files and try each one."
_LIFTED = ContextVar("lifted", default=False)


@contextmanager
def lifted() -> Iterator[None]:
    """An export reads a file again. Neither edits nor a newer limit may stop it by their counts."""
    token = _LIFTED.set(True)
    try:
        yield
    finally:
        _LIFTED.reset(token)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"The file is too large: the limit is {MAX_BYTES // MEGABYTE} MB. {_ADVICE}"
        )


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB. "
            "Remove its largest images or split it, and try again."
        )


def check_count(count: int, limit: int, things: str) -> None:
    if count > limit and not _LIFTED.get():
        raise InputError(f"The document is too long: the limit is {limit:,} {things}. {_ADVICE}")


def check_matches(pattern: re.Pattern[AnyStr], source: AnyStr, limit: int, things: str) -> None:
    """Count in the source, which takes a fraction of the time and memory that reading it does."""
    check_count(sum(1 for _ in islice(pattern.finditer(source), limit + 1)), limit, things)


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError(
            f"The file's markup is nested too deeply: the limit is {MAX_DEPTH} levels. "
            "Copy its text into a new file and try that."
        )


class Tally:
    """Counts prose while it is read, so that reading stops at the first limit passed."""

    def __init__(self) -> None:
        self.blocks = self.characters = self.words = 0
        self._tokens = self._token_characters = 0

    def add_token(self, prose: str) -> None:
        """Count a piece of a paragraph, since a single paragraph can be past the limits."""
        self._tokens += 1
        self._token_characters += len(prose)
        check_count(self._tokens, MAX_TOKENS, "pieces of text and markup")
        check_count(self._token_characters, MAX_CHARACTERS, "characters")

    def add(self, text: str) -> None:
        self.blocks += 1
        self.characters += len(text)
        self.words += len(text.split(maxsplit=MAX_WORDS))
        check_count(self.words, MAX_WORDS, "words")
        check_count(self.characters, MAX_CHARACTERS, "characters")
        check_count(self.blocks, MAX_BLOCKS, "paragraphs")
