import pytest

from simplifier.errors import ModelError
from simplifier.models.manifest import BUNDLED, MANIFEST, ModelFiles, read_manifest, record_part


@pytest.fixture
def model(tmp_path):
    (tmp_path / "extra.txt").write_text("weights")
    record_part(tmp_path, "extra", ["extra.txt"], [], {})
    return tmp_path


def test_the_manifest_lists_exactly_the_shipped_files_and_they_are_whole():
    names = [name for part in read_manifest(BUNDLED)["parts"].values() for name in part["files"]]
    present = {file for file in BUNDLED.rglob("*") if file.is_file()} - {BUNDLED / MANIFEST}
    assert set(map(ModelFiles().path, names)) == present
    sizes = [file.stat().st_size for file in present]
    assert max(sizes) < 25e6
    assert sum(sizes) < 70e6


def test_a_model_falls_back_on_the_shipped_files(model):
    files = ModelFiles(model)
    assert files.path("extra.txt") == model / "extra.txt"
    assert files.path("wordnet.tsv.gz") == BUNDLED / "wordnet.tsv.gz"


def test_a_changed_file_is_refused(model):
    (model / "extra.txt").write_text("weighs")
    with pytest.raises(ModelError, match="damaged"):
        ModelFiles(model).path("extra.txt")


@pytest.mark.parametrize(
    ("manifest", "cause"), [("{", "not a model folder"), ('{"format": 99, "parts": {}}', "newer")]
)
def test_an_unusable_manifest_is_refused(tmp_path, manifest, cause):
    (tmp_path / MANIFEST).write_text(manifest)
    with pytest.raises(ModelError, match=cause):
        ModelFiles(tmp_path)
