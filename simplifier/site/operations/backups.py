"""A backup is one zip file: every row as JSON lines, and every stored file.

Rows are read and written through the models as the recorded migrations left them. So a backup
moves between SQLite and PostgreSQL, and a later version restores it and then migrates it.
"""

import base64
import json
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from shutil import copyfileobj
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from simplifier.errors import InputError
from simplifier.site.models import User
from simplifier.site.operations.storage import stored_names

APPS = ("site", "editor", "annotation")
PASSING = ("site.ratewindow", "site.worker")
BLANKED = {"site.languagemodel": {"key": "", "enabled": False}}
"""An archive holds no usable secret, and a restored copy sends no text until an admin says so."""

MANIFEST = "backup.json"
FILES = "files/"
BATCH = 500


@dataclass
class Contents:
    rows: int = 0
    files: int = 0

    def __str__(self) -> str:
        return f"{self.rows:,} rows and {self.files:,} files"


def back_up(file: Path) -> Contents:
    """Write the archive whole or not at all. Only its owner may read it."""
    if file.exists() or not file.parent.is_dir():
        raise InputError(f"{file} must be a new file in a folder that exists.")
    applied = MigrationLoader(connection).applied_migrations
    migrations = dict(sorted(key for key in applied if key[0] in APPS))  # The last of each app.
    if not migrations:
        raise InputError("There is nothing to back up. Check SIMPLIFIER_HOME and DATABASE_URL.")
    contents = Contents()
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        (draft := Path(folder, file.name)).touch(0o600)
        with ZipFile(draft, "w", ZIP_DEFLATED) as archive:
            archive.writestr(MANIFEST, json.dumps({"migrations": migrations}))
            with _snapshot():
                for model in _models(migrations):
                    with archive.open(_entry(model), "w", force_zip64=True) as stream:
                        contents.rows += _write_rows(model, stream)
            for name in stored_names():
                copy = archive.open(FILES + name, "w", force_zip64=True)
                with copy, default_storage.open(name) as source:
                    copyfileobj(source, copy)
                contents.files += 1
        draft.replace(file)
    return contents


def restore(file: Path) -> Contents:
    if User._meta.db_table in connection.introspection.table_names() and User.objects.exists():
        raise InputError("This installation has accounts. Restore into an empty home and database.")
    with _open_backup(file) as archive:
        migrations = json.loads(archive.read(MANIFEST))["migrations"]
        executor = MigrationExecutor(connection)
        if not all(key in executor.loader.graph.nodes for key in migrations.items()):
            raise InputError(f"{file} is from a newer Simplifier. Upgrade, then restore it.")
        executor.migrate(list(migrations.items()))

        names = [name for name in archive.namelist() if name.startswith(FILES)]
        for name in names:
            default_storage.delete(name.removeprefix(FILES))  # Left by a restore that failed.
            with archive.open(name) as stream:
                default_storage.save(name.removeprefix(FILES), File(stream))

        models = _models(migrations)
        with transaction.atomic(), connection.cursor() as cursor:
            for model in models:
                model._base_manager.all().delete()  # What a first start leaves.
            rows = sum(_read_rows(model, archive) for model in models)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
    call_command("migrate", verbosity=0)
    return Contents(rows, len(names))


def _open_backup(file: Path) -> ZipFile:
    try:
        archive = ZipFile(file)
        if MANIFEST in archive.namelist() and archive.testzip() is None:
            return archive
        archive.close()
    except (BadZipFile, EOFError, zlib.error):
        pass
    except OSError as error:
        raise InputError(f"{file} cannot be read: {error.strerror}.") from error
    raise InputError(f"{file} is damaged, or is not a Simplifier backup.")


@contextmanager
def _snapshot() -> Iterator[None]:
    """See the database as it is at one moment, without holding up writers."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        # Not atomic(), which takes SQLite's write lock.
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _models(migrations: dict[str, str]) -> list[type[Model]]:
    apps = MigrationLoader(None).project_state(list(migrations.items())).apps
    models = apps.get_models(include_auto_created=True)
    return [m for m in models if m._meta.app_label in APPS and m._meta.label_lower not in PASSING]


def _entry(model: type[Model]) -> str:
    return f"rows/{model._meta.label_lower}.jsonl"


def _write_rows(model: type[Model], stream: IO[bytes]) -> int:
    rows = model._base_manager.order_by("pk")
    if model._meta.label_lower == "site.job":
        rows = rows.filter(awaited=False)
    count, blanked = 0, BLANKED.get(model._meta.label_lower, {})
    for row in rows.values().iterator(BATCH):
        stream.write(json.dumps(row | blanked, default=_as_text).encode() + b"\n")
        count += 1
    return count


def _as_text(value: Any) -> str:
    return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _read_rows(model: type[Model], archive: ZipFile) -> int:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    for field in fields.values():
        vars(field).update(auto_now=False, auto_now_add=False)  # Keep the recorded times.
    count = 0
    with archive.open(_entry(model)) as stream:
        while rows := [json.loads(line) for line in islice(stream, BATCH)]:
            values = ({name: fields[name].to_python(row[name]) for name in row} for row in rows)
            model._base_manager.bulk_create(model(**row) for row in values)
            count += len(rows)
    return count
