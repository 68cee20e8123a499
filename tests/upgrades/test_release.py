"""What a release stored opens whole.

Each archive holds a home, its backup, and what that release showed and exported from it.
"""

import json
import os
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from rest_framework.test import APIClient

from annotation.models import Study
from simplifier.site.jobs.sweep import sweep
from simplifier.site.models import User
from simplifier.site.operations.backups import restore
from simplifier.site.operations.versions import active_version
from tests.editor.conftest import Tab
from tests.live import MANAGE

pytestmark = pytest.mark.django_db(transaction=True)

RELEASES = sorted(Path(__file__).parent.glob("release-*.zip"))
PRIVATE_WORDING = "bluebird"
"""An editor typed it in a private document, and then the model was retrained."""


def backup_of_upgraded_home(folder):
    """The home is upgraded where it lies. A backup then brings it into the tests' database."""
    home = {"SIMPLIFIER_HOME": str(folder / "home"), "DATABASE_URL": ""}
    for command in (["migrate"], ["backup", folder / "upgraded.zip"]):
        subprocess.run([*MANAGE, *command], env=os.environ | home, check=True)
    return folder / "upgraded.zip"


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
@pytest.mark.parametrize("stored", ["home", "backup"])
def test_everything_opens(release, stored, tmp_path, api, run_jobs):
    with ZipFile(release) as archive:
        archive.extractall(folder := tmp_path / "release")
    restore(backup_of_upgraded_home(folder) if stored == "home" else folder / "backup.zip")
    seen = json.loads((folder / "seen.json").read_text(encoding="utf-8"))
    owner, teammate, stranger, admin = (
        api(User.objects.get(username=name)) for name in ("owner", "teammate", "stranger", "admin")
    )
    check_the_model_is_fitted_again(stranger, run_jobs)
    check_studies(admin, folder)
    for name, document in seen["documents"].items():
        check_document(Tab(owner, document["id"]), name, document, folder, run_jobs)
    assert [each["title"] for each in teammate.get("/api/v1/documents/").json()["results"]] == [
        "form"
    ]
    terms = APIClient().get("/api/v1/terms/", headers={"Authorization": f"Token {seen['token']}"})
    assert [term["phrase"] for term in terms.json()["results"]] == ["door", "tenant"]


def check_the_model_is_fitted_again(stranger, run_jobs):
    def findings():
        text = {"text": "We need additional funds for the kitchen."}
        return stranger.post("/api/v1/analyze/", text).json()["findings"]

    released = active_version()
    assert PRIVATE_WORDING not in json.dumps(findings()).lower()
    sweep()
    run_jobs()
    assert not active_version().is_shipped
    assert active_version() != released
    assert "kitchen" in [finding["text"] for finding in findings()]
    assert PRIVATE_WORDING not in json.dumps(findings()).lower()
    assert default_storage.exists("models")


def check_studies(admin, folder):
    assert Study.objects.count() == len(list(folder.glob("studies/*")))
    for study in Study.objects.all():
        exported = admin.get(f"/api/v1/studies/{study.pk}/export/", {"as": "labels"})
        before = (folder / f"studies/{study.pk}/labels").read_bytes()
        assert labels(b"".join(exported.streaming_content)) == labels(before) != []


def labels(data):
    fields = ("text", "start", "end", "complex", "substitute", "fits", "simpler")
    lines = (json.loads(line) for line in data.splitlines())
    return sorted(
        json.dumps([line.get(name) for name in fields]) for line in lines if "start" in line
    )


def check_document(tab, name, seen, folder, run_jobs):
    as_text = {"as": "txt"} if name.endswith((".docx", ".pdf")) else {}
    assert [revision["summary"] for revision in tab.get("revisions/")["results"]] == seen["history"]
    assert tab.export(**as_text) == (folder / "exports" / name).read_bytes()
    assert set(seen["texts"]) >= {text for text in tab.texts() if "Bluebird" in text} != set()

    assert tab.get()["status"] != "ready"
    run_jobs()
    assert tab.get()["status"] == "ready"
    assert tab.flag("door")["suggestions"][0]["text"] == "gate"
    assert "arduous" not in tab.flagged()  # It was kept.
    assert ("utilize" in tab.flagged()) == (name != "page.html")

    tab.replace("side", "back")
    assert b"back door" in tab.export(**as_text)
    tab.post("revisions/0/restore/", 201)
    if name != "claim.pdf":
        assert tab.export() == (folder / "uploads" / name).read_bytes()
