from math import exp, log, sqrt

import numpy as np
import pytest

from simplifier.models.vectors import SkipGram, Vectors
from simplifier.papers.kriz.addcos import AddCos
from simplifier.papers.kriz.pair_model import PairModel
from simplifier.papers.kriz.training.pair_model import fit_pair_model
from simplifier.papers.shared.rankers import ByFrequency, BySimplificationScore
from simplifier.stages import Candidate, RuleScores
from tests.handmade import pool, target, words

VECTORS = SkipGram(
    Vectors(["big", "large", "great", "dog"], np.array([[3, 4], [1, 0], [0, 2], [-1, 0]])),
    Vectors(["a", "dog", "saw"], np.array([[0, 5], [4, 3], [-1, 0]])),
)
LARGE = target("we saw a [large/JJ] dog")


@pytest.mark.parametrize(
    ("window", "expected"),
    [(0, 0.6), (1, (0.6 + 0.8 + 0.96) / 3), (2, (0.6 + 0.8 + 0.96 - 0.6) / 4)],
)
def test_equation_1_compares_the_substitute_with_the_target_and_context_vectors(window, expected):
    assert AddCos(VECTORS, window).values(LARGE, ["big"]) == pytest.approx([expected])


def test_the_window_is_one_by_default():
    assert AddCos(VECTORS).values(LARGE, ["great"]) == pytest.approx([(0 + 1 + 0.6) / 3])


def test_a_neighbour_with_no_vector_is_not_counted():
    values = AddCos(VECTORS).values(target("that [large/JJ] dog"), ["big"])
    assert values == pytest.approx([(0.6 + 0.96) / 2])


def test_a_phrase_has_the_mean_direction_of_its_words():
    assert AddCos(VECTORS, 0).values(LARGE, ["great large"]) == pytest.approx([1 / sqrt(2)])


def test_a_candidate_with_no_vector_comes_after_even_a_bad_one():
    ranked, empty = AddCos(VECTORS).rank([LARGE, LARGE], [pool("zzz", "dog", "great", "big"), []])
    assert words(ranked) == ["big", "great", "dog", "zzz"]
    assert empty == []


def test_the_logistic_model_adds_the_features_that_a_rule_has():
    weights = {"addcos": 2, "independence": -log(3)}
    model = PairModel(AddCos(VECTORS, 0), weights, {"addcos": 0.1, "independence": 0}, bias=-1)
    candidates = [
        Candidate("big", rule=RuleScores(independence=1, ppdb1_score=9)),
        Candidate("great"),
    ]
    assert model.scores(LARGE, candidates) == pytest.approx([0.25, 1 / (1 + exp(1.2))])


def test_the_logistic_model_learns_whichever_feature_tells_the_writers_choice():
    candidates = [
        Candidate("big", rule=RuleScores(independence=0.9)),
        Candidate("great", rule=RuleScores(independence=0.1)),
    ]
    swapped = [
        Candidate("big", rule=RuleScores(independence=0.1)),
        Candidate("great", rule=RuleScores(independence=0.9)),
    ]
    pools = [candidates, swapped]
    model = fit_pair_model(AddCos(VECTORS), [LARGE] * 2, pools, [{"great"}, {"big"}])
    assert [ranked[0].text for ranked in model.rank([LARGE] * 2, pools)] == ["great", "big"]


def test_the_frequency_baseline_puts_common_words_first():
    (ranked,) = ByFrequency().rank([LARGE], [pool("prodigious", "big", "huge")])
    assert words(ranked) == ["big", "huge", "prodigious"]


def test_the_simple_ppdb_baseline_follows_the_simplification_score():
    scores = {"big": 0.6, "huge": 0.9}
    candidates = [
        Candidate(word, rule=RuleScores(simplification_score=s)) for word, s in scores.items()
    ]
    assert words(BySimplificationScore().rank([LARGE], [candidates])[0]) == ["huge", "big"]
