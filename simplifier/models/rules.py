"""Paraphrase rules in an indexed SQLite table, so that millions cost no memory."""

import gzip
import sqlite3
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from simplifier.models.manifest import ModelFiles
from simplifier.models.rule_formats import Row, parse_simple_ppdb

DEFAULT_RULES_FILE = "rules.tsv.gz"
SIMPLE_PPDB_FILE = "simple_ppdb.sqlite"
PPDB_FILE = "ppdb.sqlite"
LEAST_PARAPHRASE_SCORE = 2
"""Kriz et al., section 6: rules with a lower PPDB 2.0 score are never used."""


class Rules(Protocol):
    def rules(self, source: str) -> list[Row]:
        """The rules for exactly this word or phrase, in lower case, in the order of their file."""


class RuleTable:
    """Our own table. A row is parsed when it is asked for, since parsing all takes seconds."""

    def __init__(self, path: Path) -> None:
        self._lines = sorted(gzip.decompress(path.read_bytes()).decode().splitlines(), key=_source)

    def rules(self, source: str) -> list[Row]:
        first = bisect_left(self._lines, source, key=_source)
        stop = bisect_right(self._lines, source, first, key=_source)
        return list(filter(_is_usable, map(parse_simple_ppdb, self._lines[first:stop])))


class RuleStore:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._lock = connection, threading.Lock()

    @classmethod
    def open(cls, path: Path) -> "RuleStore":
        address = f"{path.resolve().as_uri()}?immutable=1"
        return cls(sqlite3.connect(address, uri=True, check_same_thread=False))

    @classmethod
    def in_memory(cls, rows: Iterable[Row]) -> "RuleStore":
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        _fill(connection, rows)
        return cls(connection)

    def rules(self, source: str) -> list[Row]:
        with self._lock:
            query = self._connection.execute("SELECT * FROM rules WHERE source = ?", (source,))
            return [Row(*values) for values in query]


def write_rules(path: Path, rows: Iterable[Row]) -> int:
    """Write a store in place of any at ``path``, and return how many rules it kept."""
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        return _fill(connection, rows)


def load_rules(files: ModelFiles) -> Rules:
    """The imported SimplePPDB if the model has one, or else our own table."""
    if files.has(SIMPLE_PPDB_FILE):
        return _open(files.path(SIMPLE_PPDB_FILE))
    return load_own_rules(files)


def load_own_rules(files: ModelFiles) -> Rules:
    return _read_table(files.path(DEFAULT_RULES_FILE))


def load_ppdb(files: ModelFiles) -> RuleStore | None:
    return _open(files.path(PPDB_FILE)) if files.has(PPDB_FILE) else None


_open = lru_cache(maxsize=4)(RuleStore.open)
_read_table = lru_cache(maxsize=1)(RuleTable)


def _source(line: str) -> str:
    return line.split("\t", 4)[3]


def _is_usable(row: Row) -> bool:
    return row.paraphrase_score is None or row.paraphrase_score >= LEAST_PARAPHRASE_SCORE


def _fill(connection: sqlite3.Connection, rows: Iterable[Row]) -> int:
    # A store that fails half way is thrown away, so it needs no journal.
    connection.executescript(
        f"PRAGMA journal_mode = OFF; CREATE TABLE rules ({', '.join(Row._fields)})"
    )
    good = filter(_is_usable, rows)
    marks = ", ".join("?" * len(Row._fields))
    count = connection.executemany(f"INSERT INTO rules VALUES ({marks})", good).rowcount
    connection.execute("CREATE INDEX rules_by_source ON rules (source)")
    connection.commit()
    return count
