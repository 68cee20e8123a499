"""Version 0.1.0 wrote wording from editors' documents into retrained models and their reports.

Nothing there tells it from other substitutes, so all of those go. The refit that follows an upgrade
brings back what may be shared.
"""

import hashlib
import io
import json
import shutil
from pathlib import PurePosixPath
from typing import Any
from zipfile import BadZipFile, ZipFile

from django.core.files.storage import default_storage
from django.db import migrations

from simplifier.home import cache

CORRECTIONS = "corrections.npz"


def remove_wording(apps: Any, schema_editor: Any) -> None:
    for version in (
        apps.get_model("site", "ModelVersion").objects.filter(corrects="").order_by("id")
    ):
        name = next((name for name in version.files if name.endswith(f"/{CORRECTIONS}")), None)
        if name is None:
            continue
        _remove_rankers(PurePosixPath(name).parent)
        if examples := version.scores.get("examples"):
            version.scores["examples"] = [each for each in examples if "→" not in each["word"]]
        # An import copies the corrections of the version that it is based on, and has no scores.
        copied = not version.scores and version.based_on and version.based_on.labels_until
        version.corrects, version.labels_until = "0.1.0", copied or version.created_at
        version.save()


def _remove_rankers(folder: PurePosixPath) -> None:
    shutil.rmtree(cache() / folder, ignore_errors=True)
    kept = io.BytesIO()
    try:
        manifest = json.loads(_read(folder / "manifest.json"))
        with ZipFile(io.BytesIO(_read(folder / CORRECTIONS))) as old, ZipFile(kept, "w") as new:
            for array in old.infolist():
                if ".ranker." not in array.filename:
                    new.writestr(array, old.read(array))
    except (FileNotFoundError, ValueError, BadZipFile):  # It could not be loaded before, either.
        default_storage.delete(str(folder / CORRECTIONS))
        return
    checksum = hashlib.sha256(kept.getvalue()).hexdigest()
    manifest["parts"]["corrections"]["files"][CORRECTIONS] = checksum
    _write(folder / CORRECTIONS, kept.getvalue())
    _write(folder / "manifest.json", json.dumps(manifest, indent=2).encode())


def _read(name: PurePosixPath) -> bytes:
    with default_storage.open(str(name)) as stream:
        return stream.read()


def _write(name: PurePosixPath, data: bytes) -> None:
    with default_storage.open(str(name), "wb") as stream:
        stream.write(data)


class Migration(migrations.Migration):
    dependencies = [("site", "0002_corrected_model")]

    operations = [migrations.RunPython(remove_wording, migrations.RunPython.noop)]
