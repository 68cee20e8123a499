"""Import SimplePPDB or PPDB 2.0."""

import sqlite3
from collections.abc import Callable

from simplifier.adapt.imports import Import, Imported
from simplifier.errors import InputError
from simplifier.models.rule_formats import Row, parse_ppdb, parse_simple_ppdb, read_rows
from simplifier.models.rules import (
    LEAST_PARAPHRASE_SCORE,
    PPDB_FILE,
    SIMPLE_PPDB_FILE,
    write_rules,
)


def import_simple_ppdb(job: Import) -> Imported:
    return _import(job, parse_simple_ppdb, SIMPLE_PPDB_FILE)


def import_ppdb(job: Import) -> Imported:
    return _import(job, parse_ppdb, PPDB_FILE)


def _import(job: Import, parse: Callable[[str], Row], name: str) -> Imported:
    (source,) = job.sources
    try:
        count = write_rules(job.folder / name, read_rows(source, parse, job.progress))
    except sqlite3.OperationalError as error:
        raise InputError(f"The rules could not be saved: {error}.") from error
    if not count:
        raise InputError(
            f"No rule in {source.name} has a paraphrase score of {LEAST_PARAPHRASE_SCORE} or more, "
            "so none would be used."
        )
    return name, {"rules": count}
