"""Model versions: stored once, never changed, and switched in one transaction."""

import shutil
import tempfile
import uuid
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.files.storage import FileSystemStorage, storages
from django.db import transaction
from django.utils import timezone

from simplifier.errors import ModelError
from simplifier.home import cache
from simplifier.models.manifest import read_manifest
from simplifier.site.http.errors import Conflict
from simplifier.site.models import ModelVersion, User


def shipped_version() -> ModelVersion:
    defaults = {"name": "Shipped model", "is_active": True, "activated_at": timezone.now()}
    return ModelVersion.objects.get_or_create(is_shipped=True, defaults=defaults)[0]


def active_version() -> ModelVersion:
    return ModelVersion.objects.filter(is_active=True).first() or shipped_version()


def store_folder(folder: Path) -> list[str]:
    """Copy a model folder into storage, whole or not at all, and return the stored names."""
    read_manifest(folder)
    storage, prefix = storages["default"], f"models/{uuid.uuid4().hex}"
    names: list[str] = []
    try:
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            names.append(f"{prefix}/{file.relative_to(folder).as_posix()}")
            with file.open("rb") as stream:
                storage.save(names[-1], File(stream))
    except BaseException:
        for name in names:
            storage.delete(name)
        raise
    return names


def create_version(
    folder: Path,
    *,
    name: str,
    scores: dict[str, Any] | None = None,
    created_by: User | None = None,
    based_on: ModelVersion | None = None,
    files: list[str] | None = None,
) -> ModelVersion:
    """Make an inactive version. In a transaction, pass ``files`` from ``store_folder``."""
    shipped_version()
    return ModelVersion.objects.create(
        name=name,
        files=files or store_folder(folder),
        scores=scores or {},
        created_by=created_by,
        based_on=based_on,
        corrects=based_on.corrects if based_on else "",  # Its folder starts as a copy.
        labels_until=based_on.labels_until if based_on else None,
    )


@transaction.atomic
def activate(version: ModelVersion) -> None:
    """Make ``version`` the one that workers use from their next job."""
    current = lock_active()
    if current != version:
        _switch(current, version)
        ModelVersion.objects.filter(pk=version.pk).update(replaced=current)
    version.refresh_from_db()


@transaction.atomic
def succeed(old: ModelVersion, new: ModelVersion) -> None:
    """If ``old`` is still active, put ``new`` in its place: rolling back then passes over it."""
    if (current := lock_active()) == old:
        _switch(current, new)
        ModelVersion.objects.filter(pk=new.pk).update(replaced=current.replaced)


@transaction.atomic
def roll_back(leaving: int | None = None) -> ModelVersion:
    """Go back to the version that the active one replaced, and return it.

    Name the version that you are ``leaving``, and a request that arrives twice acts once.
    """
    current = lock_active()
    if leaving not in (None, current.pk):
        return current
    if current.replaced is None:
        raise Conflict("There is no earlier model to go back to.")
    _switch(current, current.replaced)
    ModelVersion.objects.filter(pk=current.pk).update(replaced=None)
    return active_version()


def lock_active() -> ModelVersion:
    """Return the active version. Transactions that ask take turns at the shipped one's row."""
    ModelVersion.objects.filter(pk=shipped_version().pk).update(is_shipped=True)
    return active_version()


def _switch(old: ModelVersion, new: ModelVersion) -> None:
    ModelVersion.objects.filter(pk=old.pk).update(is_active=False)
    ModelVersion.objects.filter(pk=new.pk).update(is_active=True, activated_at=timezone.now())


def local_folder(version: ModelVersion) -> Path | None:
    """Return the version's folder on this machine, fetched if need be. The shipped one has none."""
    if version.is_shipped:
        return None
    storage = storages["default"]
    prefix = Path(*Path(version.files[0]).parts[:2])
    if isinstance(storage, FileSystemStorage):
        return Path(storage.path(prefix.as_posix()))
    folder = cache() / prefix
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            for name in version.files:
                if not storage.exists(name):
                    raise ModelError(f"{name} is missing from storage. Switch to another model.")
                (file := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
                with storage.open(name) as source, file.open("wb") as copy:
                    shutil.copyfileobj(source, copy)
            try:
                (scratch / prefix).rename(folder)
            except OSError:
                if not folder.exists():  # Otherwise another worker was quicker.
                    raise
    return folder
