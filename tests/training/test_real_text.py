import pytest

from simplifier.datasets.formal import HELD_OUT
from simplifier.training.flags import FOLDER
from simplifier.training.real_text import Labelled, count


def test_a_document_has_one_vote_however_often_it_uses_a_word():
    cases = [Labelled("long", [], ("get",), False)] * 9 + [Labelled("a", [], ("get",), True)]
    cases += [Labelled("b", [], ("get",), True)]

    margins = count(cases).features([["get"], ["unseen"]])[:, 0]

    assert margins == pytest.approx([(2 - 1) / (3 + 1), 0])


def test_no_label_is_from_a_held_out_file():
    labelled = {file.stem for file in FOLDER.glob("*.tsv")}
    assert labelled
    assert not labelled & HELD_OUT
