import os
import time
from datetime import timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone

from simplifier.site.models import ModelVersion, User
from simplifier.site.operations.storage import delete_unowned_files, stored_names


def age(name, hours):
    os.utime(default_storage.path(name), (time.time() - 3600 * hours,) * 2)


def store(name, hours):
    age(default_storage.save(name, ContentFile(b"text")), hours)
    return name


def test_only_files_that_a_crash_left_are_deleted(api, owner):
    User.objects.update(created_at=timezone.now() - timedelta(days=1))
    document = api(owner).post("/api/v1/documents/", {"text": "We will start."}).json()["id"]
    age(upload := f"documents/{document}", 2)
    ModelVersion.objects.create(files=[model := store("models/kept/manifest.json", 2)])
    others = {
        store("documents/still-arriving", 0),
        store("documents/of-an-earlier-database", 48),
        store("not-ours/notes.txt", 2),
    }
    store("documents/crashed", 2)
    store("models/crashed/manifest.json", 2)
    delete_unowned_files()
    assert set(stored_names()) == {upload, model, *others}
