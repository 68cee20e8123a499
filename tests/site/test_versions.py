import pytest
from django.db import IntegrityError

from simplifier.errors import ModelError
from simplifier.models.manifest import ModelFiles
from simplifier.site.http.errors import Conflict
from simplifier.site.jobs.engines import active_engine
from simplifier.site.models import ModelVersion
from simplifier.site.operations.versions import (
    activate,
    active_version,
    create_version,
    local_folder,
    roll_back,
)

pytestmark = pytest.mark.django_db


def test_rolling_back_retraces_each_activation(model_folder):
    first, second = (create_version(model_folder, name=name) for name in "ab")
    assert active_version().is_shipped
    activate(first)
    activate(second)
    assert roll_back() == first
    assert roll_back().is_shipped
    with pytest.raises(Conflict):
        roll_back()


def test_a_double_click_rolls_back_once(model_folder, client, admin):
    first, second = (create_version(model_folder, name=name) for name in "ab")
    activate(first)
    activate(second)
    client.force_login(admin)
    assert f'name="leaving" value="{second.pk}"' in client.get("/models/").text
    for _ in range(2):
        client.post("/models/roll-back/", {"leaving": second.pk})
    assert active_version() == first


def test_the_database_refuses_a_second_active_version(model_folder):
    create_version(model_folder, name="new")
    with pytest.raises(IntegrityError):
        ModelVersion.objects.update(is_active=True)


def test_a_folder_that_is_not_a_model_is_refused(tmp_path):
    with pytest.raises(ModelError, match="not a model folder"):
        create_version(tmp_path, name="empty")


def test_a_worker_fetches_a_version_from_storage_that_is_not_a_disk(
    model_folder, settings, tmp_path, monkeypatch
):
    monkeypatch.setenv("SIMPLIFIER_CACHE", str(tmp_path / "cache"))
    in_memory = {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    settings.STORAGES = {**settings.STORAGES, "default": in_memory}
    folder = local_folder(create_version(model_folder, name="remote"))
    assert folder.is_relative_to(tmp_path / "cache")
    assert ModelFiles(folder).path("extra/weights.bin").read_bytes() == bytes(range(256))


def test_the_engine_follows_the_active_version(model_folder):
    _, shipped = active_engine()
    activate(new := create_version(model_folder, name="new"))
    version, engine = active_engine()
    assert version == new
    assert engine is not shipped
    roll_back()
    assert active_engine()[1] is shipped


def test_a_damaged_version_gives_a_clear_error(model_folder):
    activate(version := create_version(model_folder, name="new"))
    (local_folder(version) / "manifest.json").write_text("{")
    with pytest.raises(ModelError, match="no readable manifest"):
        active_engine()
