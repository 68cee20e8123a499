import pytest

from simplifier.models.manifest import record_part


@pytest.fixture
def model_folder(tmp_path):
    """A small, valid model that adds one file to the shipped one."""
    folder = tmp_path / "model"
    (folder / "extra").mkdir(parents=True)
    (folder / "extra/weights.bin").write_bytes(bytes(range(256)))
    record_part(folder, "extra", ["extra/weights.bin"], data=[], scores={})
    return folder
