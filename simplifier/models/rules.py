"""Paraphrase rules in an indexed SQLite table, so that millions cost no memory."""

import sqlite3
import threading
from collections.abc import Iterable
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from simplifier.models.manifest import ModelFiles
from simplifier.models.rule_formats import Row, parse_simple_ppdb, read_rows

DEFAULT_RULES_FILE = "rules.tsv.gz"
SIMPLE_PPDB_FILE = "simple_ppdb.sqlite"
PPDB_FILE = "ppdb.sqlite"
LEAST_PARAPHRASE_SCORE = 2
"""Kriz et al., section 6: rules with a lower PPDB 2.0 score are never used."""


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
        """The rules for exactly this word or phrase, in lower case, in the order of their file."""
        with self._lock:
            query = self._connection.execute("SELECT * FROM rules WHERE source = ?", (source,))
            return [Row(*values) for values in query]


def write_rules(path: Path, rows: Iterable[Row]) -> int:
    """Write a store in place of any at ``path``, and return how many rules it kept."""
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as connection:
        return _fill(connection, rows)


def load_rules(files: ModelFiles) -> RuleStore:
    """The imported SimplePPDB if the model has one, or else our own table."""
    if files.has(SIMPLE_PPDB_FILE):
        return _open(files.path(SIMPLE_PPDB_FILE))
    return load_own_rules(files)


def load_own_rules(files: ModelFiles) -> RuleStore:
    return _read_table(files.path(DEFAULT_RULES_FILE))


def load_ppdb(files: ModelFiles) -> RuleStore | None:
    return _open(files.path(PPDB_FILE)) if files.has(PPDB_FILE) else None


_open = lru_cache(maxsize=4)(RuleStore.open)


@lru_cache(maxsize=1)
def _read_table(path: Path) -> RuleStore:
    return RuleStore.in_memory(read_rows(path, parse_simple_ppdb))


def _fill(connection: sqlite3.Connection, rows: Iterable[Row]) -> int:
    # A store that fails half way is thrown away, so it needs no journal.
    connection.executescript(
        f"PRAGMA journal_mode = OFF; CREATE TABLE rules ({', '.join(Row._fields)})"
    )
    good = (
        row
        for row in rows
        if row.paraphrase_score is None or row.paraphrase_score >= LEAST_PARAPHRASE_SCORE
    )
    marks = ", ".join("?" * len(Row._fields))
    count = connection.executemany(f"INSERT INTO rules VALUES ({marks})", good).rowcount
    connection.execute("CREATE INDEX rules_by_source ON rules (source)")
    connection.commit()
    return count
