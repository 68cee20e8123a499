import numpy as np
import pytest

from simplifier.papers.nnls.boundary import BoundarySelector, FitFeatures
from simplifier.papers.nnls.confidence import ConfidenceCheck
from simplifier.papers.nnls.tagged_vectors import TaggedVectors
from simplifier.papers.nnls.training.boundary_ranker import fit_selector
from tests.handmade import ngram_model, pool, target, words

PURCHASE = target("we will [purchase/VB] it")


@pytest.fixture
def features(tmp_path):
    keys = ["purchase|VERB", "buy|VERB", "buy|NOUN", "procure|VERB", "eat|VERB", "sell|VERB"]
    rows = np.array([[1, 0], [4, 3], [1, 1], [3, 4], [0, 1], [-1, 0]])
    vectors = TaggedVectors(keys, rows, np.array([5, 30, 10, 5, 5, 5]))
    return FitFeatures(ngram_model(tmp_path), vectors)


def test_the_boundary_features_end_with_the_tags_probability_and_the_cosine(features):
    rows = features.of(target("we [purchased/VBD] it"), ["bought", "zzz"])
    assert rows.shape == (2, 11)
    assert rows[:, -2:] == pytest.approx(np.array([[0.75, 0.8], [0, 0]]))


@pytest.mark.parametrize(
    ("candidates", "kept"),
    [
        (["sell", "procure", "eat", "buy"], ["buy", "procure"]),
        (["sell", "eat", "buy"], ["buy", "eat"]),
        (["sell"], ["sell"]),
        ([], []),
    ],
)
def test_boundary_ranking_drops_the_worse_half(features, candidates, kept):
    selector = BoundarySelector(features, weights=np.eye(11)[-1])
    assert words(selector.select([PURCHASE], [pool(*candidates)])[0]) == kept


def test_without_gold_answers_it_learns_to_keep_what_is_most_like_the_target(features):
    pools = [pool("sell", "eat", "buy", "procure")] * 10
    selector = fit_selector(features, [PURCHASE] * 10, pools)
    assert set(words(selector.select([PURCHASE], pools[:1])[0])) == {"buy", "procure"}


@pytest.mark.parametrize(
    ("ranked", "kept"),
    [(["buy", "procure", "it"], ["buy", "it"]), (["procure", "buy"], []), ([], [])],
)
def test_a_word_is_replaced_only_if_its_best_candidate_ends_a_likelier_trigram(
    tmp_path, ranked, kept
):
    check = ConfidenceCheck(ngram_model(tmp_path))
    assert words(check.select([PURCHASE], [pool(*ranked)])[0]) == kept


def test_the_check_reads_the_words_before_and_not_those_after(tmp_path):
    check, candidates = ConfidenceCheck(ngram_model(tmp_path)), [pool("buy")]
    assert check.select([target("we will [it] we")], candidates) == candidates
    assert check.select([target("buy it [it] it")], candidates) == [[]]
