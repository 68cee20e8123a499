"""What one editor types reaches nobody else, unless an admin has read and approved it."""

import json
from importlib import import_module
from zipfile import ZipFile, is_zipfile

import numpy as np
import pytest
from django.apps import apps
from django.core.management import call_command

from annotation.exchange.importing import import_file
from editor.access import share
from editor.documents import create_document
from simplifier import Simplifier
from simplifier.adapt.corrections import Correction, save_corrections
from simplifier.adapt.shipped import shipped_fingerprint
from simplifier.models.manifest import record_part
from simplifier.site.jobs.sweep import sweep
from simplifier.site.models import Job, ModelVersion
from simplifier.site.operations import versions
from tests.annotation.deciding import decide

pytestmark = pytest.mark.django_db

WORDING, NAME, COINAGE = "fire up", "Blackwood", "zorblaxing"
SECRETS = (WORDING, NAME.lower(), COINAGE, "zorblax", "takeover")
PRIVATE = f"We will commence the takeover of {NAME} on day {{}}, after {COINAGE} it."
PUBLIC = "They will commence the work today."


def offered(version):
    engine = Simplifier.load(model=versions.local_folder(version))
    return [each.text for each in engine.suggest(PUBLIC, 10, 18)]


def stored_bytes(root):
    """Everything in the model files, unpacked."""
    found = b""
    for file in filter(lambda path: path.is_file(), (root / "models").rglob("*")):
        found += file.read_bytes()
        if is_zipfile(file):
            with ZipFile(file) as archive:
                found += b"".join(map(archive.read, archive.namelist()))
    return found.lower()


def retrain():
    return ModelVersion.objects.get(pk=json.loads(call_command("retrain", "--json"))["id"])


@pytest.fixture
def private(api, owner):
    """A document in which the owner has typed over a word, a name and a coinage, many times."""
    lines = [PRIVATE.format(day) for day in range(6)]
    document = create_document(owner, "plan.txt", "\n\n".join(lines).encode())
    for number, line in enumerate(lines):
        for word, wording, shown in (
            ("commence", WORDING, ["start", "takeover"]),
            (NAME, "it", []),
            (COINAGE, "buying", []),
        ):
            span = line.index(word), line.index(word) + len(word)
            decide(api(owner), document, "own", *span, f"b{number}", wording=wording, shown=shown)
    return document


def test_a_secret_wording_reaches_no_other_user_and_no_model_file(
    private, api, admin, stranger, run_jobs, settings
):
    versions.activate(version := retrain())
    theirs = f"/api/v1/documents/{create_document(stranger, 'a.txt', PUBLIC.encode()).pk}/"
    run_jobs()
    paths = {
        stranger: [theirs + part for part in ("flags/", "blocks/", "export/")],
        admin: [
            f"{root}/models/{part}"
            for root in ("", "/api/v1")
            for part in ("", "wordings/", f"{version.pk}/")
        ]
        + [f"/api/v1/models/{version.pk}/changes/"],
    }
    responses = [api(user).get(path) for user in paths for path in paths[user]]
    responses.append(api(stranger).post("/api/v1/analyze/", {"text": PUBLIC}))
    seen = b"".join(each.getvalue() for each in responses).lower()
    stored = stored_bytes(settings.MEDIA_ROOT)

    assert {each.status_code for each in responses} == {200}
    assert b"begin" in seen
    assert b"commence\tverb\tstart" in stored
    assert [secret for secret in SECRETS if secret.encode() in seen + stored] == []
    assert version.scores["examples"] == []
    assert {row["count"] for row in version.scores["scores"]} == {0}


def test_an_admin_approves_only_wording_that_they_can_read(private, api, admin):
    approval = {"word": "commence", "wording": WORDING, "approved": True}
    assert api(admin).post("/api/v1/models/wordings/", approval).status_code == 400

    share(private, admin.username, "view")
    assert WORDING in api(admin).get("/models/wordings/").text
    assert api(admin).post("/api/v1/models/wordings/", approval).json()["uses"] == 6

    assert WORDING in offered(retrain())


@pytest.fixture
def released(tmp_path):
    """An active version as 0.1.0 left it, with its labels."""
    words = "garden window kitchen dog cat house car book door table".split()
    lines = [
        {"text": f"We {verb} the {word}.", "start": 11, "end": 11 + len(word), "complex": True}
        for word in words
        for verb in ("saw", "had")
    ]
    import_file("\n".join(map(json.dumps, lines)).encode())
    keys = {"default.ranker": f"commence\tVERB\t{WORDING}", "default.identifier": "garden"}
    corrections = {
        name: Correction(None, {"constant": 0}, [key], np.zeros(1), np.zeros(1), {key: (0.75, 1)})
        for name, key in keys.items()
    }
    (folder := tmp_path / "released").mkdir()
    save_corrections(folder / "corrections.npz", corrections)
    record_part(folder, "corrections", ["corrections.npz"], [], {})
    examples = [{"word": word, "before": "", "after": ""} for word in ("garden", f"x → {WORDING}")]
    versions.activate(versions.create_version(folder, name="Old", scores={"examples": examples}))
    return versions.active_version()


def upgrade():
    migration = import_module("simplifier.site.migrations.0003_remove_private_wording")
    migration.remove_wording(apps, None)
    return versions.active_version()


def flagged(version):
    engine = Simplifier.load(model=versions.local_folder(version))
    return [each.text for each in engine.analyze("We like the garden and the kitchen and the sun.")]


def test_a_released_model_stops_offering_wording_and_its_files_lose_it(released, settings):
    assert WORDING not in offered(released)
    assert WORDING.encode() in stored_bytes(settings.MEDIA_ROOT)

    upgraded = upgrade()

    assert WORDING.encode() not in stored_bytes(settings.MEDIA_ROOT)
    assert [each["word"] for each in upgraded.scores["examples"]] == ["garden"]
    assert flagged(upgraded) == ["garden"]


def test_after_an_upgrade_the_active_model_is_refitted_once_from_its_own_labels(released, run_jobs):
    upgrade()
    import_file(b'{"text": "We saw the sun.", "start": 11, "end": 14, "complex": true}')

    for _ in range(2):
        sweep()
        sweep()
        run_jobs()

    active = versions.active_version()
    assert Job.objects.get().status == "done"
    assert (active.based_on, active.corrects) == (released, shipped_fingerprint())
    assert flagged(active) == ["garden", "kitchen"]
    assert versions.roll_back().is_shipped
