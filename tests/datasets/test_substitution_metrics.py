import pytest
from scipy.stats import pearsonr

from simplifier.datasets import substitution_metrics as metrics
from simplifier.papers.nnls.tables.plumberr import HardWords, categories
from simplifier.papers.shared.published import beside

POOLS = [["a", "b"], ["c", "d", "e", "f", "g", "h"], [], ["x", "y"]]
GOLD = [{"a", "b", "z"}, {"h"}, {"q"}, {"y", "z"}]


def test_generation_counts_candidates_over_all_instances():
    assert metrics.generation_scores(POOLS, GOLD) == {"P": 4 / 10, "R": 4 / 7, "F1": 8 / 17}


def test_the_papers_f1_follows_from_its_precision_and_recall():
    scores = metrics.f_scores(hits=270 * 209, proposed=209_000, expected=270_000)
    assert scores == pytest.approx({"P": 0.270, "R": 0.209, "F1": 0.236}, abs=5e-4)


def test_a_word_left_alone_counts_for_precision_but_not_for_accuracy():
    assert metrics.pipeline_scores(POOLS, GOLD) == {"Precision": 2 / 4, "Accuracy": 1 / 4}


def test_top_scores_are_over_the_covered_words_or_over_all():
    covered = {"Coverage": 3 / 4, "Top 1": 1 / 3, "Top 5": 2 / 3, "Oracle": 1}
    assert metrics.top_scores(POOLS, GOLD, True) == covered
    assert metrics.top_scores(POOLS, GOLD, False) == {"Top 1": 0.25, "Top 5": 0.5, "Oracle": 0.75}


def test_trank_accepts_any_of_the_words_that_tie_as_simplest():
    gold = [{"a": 1, "b": 1, "c": 2}, {"d": 1, "e": 2}]
    assert metrics.ranking_scores([["b", "a", "c"], ["e", "d"]], gold) == pytest.approx(
        {"TRank": 0.5, "Pearson": pearsonr([1, 2, 3, 1, 2], [1, 1, 2, 2, 1]).statistic}
    )


def test_a_score_of_nothing_is_undefined():
    assert metrics.ranking_scores([], []) == {"TRank": None, "Pearson": None}
    assert metrics.generation_scores([[]], [{"a"}])["P"] is None


@pytest.mark.parametrize(
    ("word", "flagged", "ranked", "expected"),
    [
        ("easy", False, [], []),
        ("easy", True, ["plain"], ["2B"]),
        ("hard", False, ["plain"], ["2A", "3A"]),
        ("hard", True, ["wrong"], ["3A"]),
        ("hard", True, ["wrong", "arduous"], ["3B"]),
        ("hard", True, ["wrong", "plain"], ["4"]),
        ("hard", True, ["arduous", "plain"], ["5"]),
        ("hard", True, ["plain", "arduous"], ["1"]),
    ],
)
def test_plumberr_names_the_step_that_went_wrong(word, flagged, ranked, expected):
    assert categories(word, flagged, ranked, {"plain", "arduous"}, {"hard", "arduous"}) == expected


def test_a_word_is_hard_by_its_rating_or_else_its_level_or_if_no_list_has_it():
    hard = HardWords({"cat": 1.2, "levy": 3.0, "walk": 1.0}, {"cat": 5, "bus": 2, "cloak": 3})
    words = ["cat", "levy", "bus", "cloak", "zzz", "walked", "cat levy"]
    assert [word for word in words if word in hard] == ["levy", "cloak", "zzz", "cat levy"]


def test_each_figure_is_followed_by_the_papers():
    assert beside({"old": {"P": 0.1}, "new": {"P": 0.2}}, {"old": (0.3,)}) == {
        "old": {"P": 0.1, "P (paper)": 0.3},
        "new": {"P": 0.2, "P (paper)": None},
    }
