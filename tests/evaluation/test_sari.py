import os
from pathlib import Path

import pytest

from simplifier.evaluation.sari import sari
from simplifier.evaluation.sentences import read_asset


def test_each_part_is_worked_out_by_hand():
    """Of the four lengths of n-gram, adding and deleting score on two, and keeping on one."""
    scores = sari(["cats purr"], ["cats sing"], [["Cats sing"]])
    assert scores == pytest.approx({"SARI": 125 / 3, "Add": 50, "Keep": 25, "Delete": 50})


@pytest.mark.skipif("SIMPLIFIER_DATA" not in os.environ, reason="SIMPLIFIER_DATA is not set")
def test_unchanged_input_has_its_published_score_on_asset():
    sources, references = read_asset(Path(os.environ["SIMPLIFIER_DATA"]))
    assert sari(sources, sources, references)["SARI"] == pytest.approx(20.7, abs=0.05)
