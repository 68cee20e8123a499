import pytest

from simplifier.models.ngrams import WINDOWS
from tests.handmade import ngram_model, target


def test_the_nine_features_are_log_probabilities_of_windows_around_the_candidate(tmp_path):
    (scores,) = ngram_model(tmp_path).scores(target("We will [procure/VB] it"), ["buy"])
    will_buy, we_will_buy, it, end = -2 - 1, -1.5 - 0.75 - 0.5, -0.25, -1
    assert dict(zip(WINDOWS, scores, strict=True)) == pytest.approx(
        {
            (0, 0): -3,
            (0, 1): -3 + it,
            (0, 2): -3 + it + end,
            (1, 0): will_buy,
            (1, 1): will_buy + it,
            (1, 2): will_buy + it + end,
            (2, 0): we_will_buy,
            (2, 1): we_will_buy + it,
            (2, 2): we_will_buy + it + end,
        }
    )


def test_a_window_that_runs_over_the_start_of_the_sentence_starts_a_sentence(tmp_path):
    scores = ngram_model(tmp_path).scores(target("[They] will"), ["we"], [(0, 0), (1, 0)])
    assert scores.tolist() == [[-1.5, -0.5]]


def test_a_phrase_is_scored_word_by_word(tmp_path):
    scores = ngram_model(tmp_path).scores(target("[go/VB]"), ["buy it", "zzz"], [(0, 0)])
    assert scores.tolist() == [[-3.25], [-6]]
