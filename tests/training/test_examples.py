import pytest

from simplifier.errors import DataError
from simplifier.training.examples import swords_examples


def test_the_ranker_is_never_quietly_trained_without_swords(tmp_path):
    with pytest.raises(DataError, match="swords"):
        list(swords_examples(tmp_path))
