import pytest
from click.testing import CliRunner

from simplifier.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    """``run("analyze", "a.txt")`` runs the command in an empty folder. A traceback fails."""
    monkeypatch.chdir(tmp_path)
    return lambda *args, input=None: CliRunner().invoke(
        main, list(map(str, args)), input=input, catch_exceptions=False
    )


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write
