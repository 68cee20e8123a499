from math import tanh

import numpy as np
import pytest

from simplifier.models.manifest import ModelFiles
from simplifier.papers.nnls.neural import NeuralRanker, PairNetwork, load_neural_ranker
from simplifier.papers.nnls.training.neural_ranker import fit_network, training_pairs
from tests.handmade import ngram_model, pool, target, words


def test_equation_1_sums_a_candidates_value_against_each_other_one():
    network = PairNetwork([np.array([[1.0], [-2.0], [0.5]]), np.array([[3.0], [0.25]])])

    def m(one, other):
        return 3 * tanh(one - 2 * other + 0.5) + 0.25

    assert network.totals(np.array([[0.0], [1.0], [2.0]])) == pytest.approx(
        [m(0, 1) + m(0, 2), m(1, 0) + m(1, 2), m(2, 0) + m(2, 1)]
    )


def test_the_lowest_total_is_ranked_first(tmp_path):
    first = np.zeros((19, 1))
    first[0], first[9] = -1, 1
    ranker = NeuralRanker(ngram_model(tmp_path), PairNetwork([first, np.array([[1.0], [0.0]])]))
    ranked, alone = ranker.rank(
        [target("we will [obtain/VB] it")] * 2, [pool("procure", "buy", "purchase"), pool("buy")]
    )
    assert words(ranked) == ["buy", "purchase", "procure"]
    assert [ranked[1].score, alone[0].score] == pytest.approx([0.5, 0.5])


def test_each_pair_is_learned_both_ways_round_and_ties_are_not():
    inputs, outputs = training_pairs([np.array([[10], [20], [30]])], [[1, 3, 3]])
    assert inputs.tolist() == [[10, 20], [10, 30], [20, 10], [30, 10]]
    assert outputs.tolist() == [-2, -2, 2, 2]


def test_training_finds_the_median_difference_not_the_mean():
    inputs = np.repeat([[-9, -5], [-5, -9]], 5, axis=0).astype(np.float32)
    outputs = np.array([1, 1, 1, 1, 21, -1, -1, -1, -1, -21], dtype=np.float32)
    totals = fit_network(inputs, outputs, epochs=200).totals(np.array([[-9], [-5]]))
    assert totals == pytest.approx([1, -1], abs=0.1)


def test_the_shipped_network_has_three_hidden_layers_of_eight_and_prefers_plain_words():
    ranker = load_neural_ranker(ModelFiles())
    assert [layer.shape for layer in ranker.network.layers] == [(19, 8), (9, 8), (9, 8), (9, 1)]
    (ranked,) = ranker.rank([target("we will [obtain/VB] a car")], [pool("procure", "buy")])
    assert words(ranked) == ["buy", "procure"]
