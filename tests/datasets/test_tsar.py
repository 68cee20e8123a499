import pytest

from simplifier.datasets.tsar import Row, read_rows, score
from simplifier.errors import DataError

GOLD = [
    Row("It is compulsory.", "compulsory", ("required", "required", "needed", "compulsory")),
    Row("They observe it.", "observe", ("watch", "see", "see")),
    Row("A huge one.", "huge", ("big",)),
    Row("An odd one.", "odd", ("strange",)),
]


def test_scores_match_values_worked_out_by_hand():
    predictions = [
        ["compulsory", "required", "required", "forced", "needed"],  # Hits at 1 and 3.
        ["watch", "see"],  # Hits at 1 and 2, but "watch" is not the commonest answer.
        ["gargantuan", "big"],  # A hit at 2.
        [],
    ]
    scores = score(GOLD, predictions)
    assert scores["MAP@3"] == pytest.approx(((1 + 2 / 3) + 2 + 1 / 2) / 3 / 4)
    assert [scores[name] for name in ("ACC@1", "Top1", "Potential@3")] == [0.5, 0.25, 0.75]
    assert scores["Rarer"] == scores["Unanswered"] == 0.25
    assert scores["ACC@1 low"] == pytest.approx(0.150, abs=0.001)


def test_a_file_that_is_not_tab_separated_is_an_error(tmp_path):
    (tmp_path / "gold.tsv").write_text("It is compulsory, compulsory, required\n")
    with pytest.raises(DataError, match="tab-separated"):
        read_rows(tmp_path / "gold.tsv")
