import pytest

from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.loading import load_parser


@pytest.fixture(scope="session")
def parse():
    """Gives a text's sentences."""
    parser = load_parser(ModelFiles())
    return lambda text: parser.parse([text])[0]
