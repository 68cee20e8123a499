"""The files in storage. A file is written before its row, so a crash can leave it without one."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import chain

from django.core.files.storage import default_storage
from django.db.models import Min
from django.utils import timezone

from simplifier.site.hooks import FILE_OWNERS
from simplifier.site.models import ModelVersion, User

log = logging.getLogger(__name__)

GRACE = timedelta(hours=1)
"""The row of a newer file may still be on its way."""


def stored_names(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (folder + name for name in files)
    for name in folders:
        yield from stored_names(f"{folder}{name}/")


def delete_unowned_files() -> None:
    """Files older than every account stay: they belong to a database that was here before."""
    if not (founded := User.objects.aggregate(first=Min("created_at"))["first"]):
        return
    for folder, owned in {**FILE_OWNERS, "models": _model_files}.items():
        for name in set(stored_names(f"{folder}/")).difference(owned()):
            with suppress(FileNotFoundError):  # Another process was first.
                if founded < default_storage.get_modified_time(name) < timezone.now() - GRACE:
                    default_storage.delete(name)
                    log.warning("Deleted %s, which a crash left without an owner.", name)


def _model_files() -> Iterator[str]:
    return chain.from_iterable(ModelVersion.objects.values_list("files", flat=True))
