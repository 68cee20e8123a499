import json
import os
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.management import call_command

from annotation.models import Assignment, Ruling
from editor.models import Document
from simplifier.errors import InputError
from simplifier.models.manifest import ModelFiles
from simplifier.site.models import User
from simplifier.site.operations.backups import back_up, restore
from simplifier.site.operations.versions import (
    activate,
    active_version,
    create_version,
    local_folder,
)
from tests.annotation.building import answer, make_study
from tests.live import MANAGE, empty_database

pytestmark = pytest.mark.django_db(transaction=True)

FIRST_RELEASE = Path(__file__).with_name("backup-0.1.0.zip")
LETTER = "# Café 🙂\r\n\r\nWe will commence the work when we have additional funds.\r\n"
EDITED = LETTER.replace("commence", "start")


@pytest.fixture
def backup(api, owner, teammate, annotator, run_jobs, model_folder, tmp_path):
    """The backup of an installation that has one of everything."""
    client, letter, labels = api(owner), tmp_path / "letter.md", tmp_path / "labels.jsonl"
    letter.write_bytes(LETTER.encode())
    with letter.open("rb") as file:
        document = client.post("/api/v1/documents/", {"file": file}, format="multipart").json()
    path = f"/api/v1/documents/{document['id']}/"
    run_jobs()
    block, span = client.get(path + "blocks/").json()["results"][1]["id"], {"start": 8, "end": 16}
    save = {
        "base": 0,
        "key": "first",
        "operations": [{"op": "edit", "block": block, "edits": [{**span, "text": "start"}]}],
        "decisions": [
            {"id": document["id"], "kind": "own", "block": block, "wording": "start", **span}
        ],
    }
    assert client.post(path + "revisions/", save).status_code == 201
    client.post(path + "shares/", {"username": teammate.username, "access": "view"})
    client.post("/api/v1/terms/", {"phrase": "tenant", "rule": "keep"})
    client.post("/api/v1/tokens/", {"name": "script"})

    answer(make_study(), annotator)
    labels.write_text(json.dumps({"text": "We will commence.", **span, "complex": True}))
    call_command("import_labels", str(labels))
    activate(create_version(model_folder, name="Retrained"))
    back_up(file := tmp_path / "backup.zip")
    return file


def entries(file):
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def check_everything_is_back(api):
    client, document = api(User.objects.get(username="owner")), Document.objects.get()
    assert client.get(f"/api/v1/documents/{document.pk}/export/").content.decode() == EDITED
    assert (Assignment.objects.answers().count(), Ruling.objects.get().value) == (1, True)
    weights = ModelFiles(local_folder(active_version())).path("extra/weights.bin")
    assert weights.read_bytes() == bytes(range(256))
    assert User.objects.create_user("newcomer").pk > User.objects.get(username="annotator").pk


def test_a_backup_restores_everything(api, backup, settings, tmp_path):
    call_command("flush", interactive=False)
    settings.MEDIA_ROOT = tmp_path / "empty"
    restore(backup)
    check_everything_is_back(api)


def test_a_backup_passes_unchanged_through_a_new_home(backup, tmp_path):
    home = {"SIMPLIFIER_HOME": str(tmp_path / "new"), "DATABASE_URL": empty_database()}
    for command in (("restore", backup), ("backup", tmp_path / "again.zip")):
        subprocess.run([*MANAGE, *command], env=os.environ | home, check=True)
    assert entries(tmp_path / "again.zip") == entries(backup)


def test_the_data_of_the_first_release_migrates(api):
    restore(FIRST_RELEASE)
    check_everything_is_back(api)


def test_nothing_is_overwritten(owner, tmp_path):
    back_up(file := tmp_path / "backup.zip")
    with pytest.raises(InputError, match="must be a new file"):
        back_up(file)
    with pytest.raises(InputError, match="has accounts"):
        restore(file)


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:-500], lambda data: data[:300] + bytes(300) + data[600:], lambda _: b""],
)
def test_a_damaged_backup_restores_nothing(tmp_path, spoil):
    (file := tmp_path / "backup.zip").write_bytes(spoil(FIRST_RELEASE.read_bytes()))
    with pytest.raises(InputError, match="damaged"):
        restore(file)
    assert not User.objects.exists()
    assert not default_storage.exists("models")


def test_a_backup_from_a_later_version_is_refused(tmp_path):
    with ZipFile(file := tmp_path / "backup.zip", "w") as archive:
        archive.writestr("backup.json", json.dumps({"migrations": {"site": "9999_later"}}))
    with pytest.raises(InputError, match="newer Simplifier"):
        restore(file)
