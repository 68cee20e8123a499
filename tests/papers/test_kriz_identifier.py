import gzip

import numpy as np
import pytest
from scipy.special import logit
from wordfreq import zipf_frequency

from simplifier.models.wordnet import WordNet
from simplifier.papers.kriz.identifier import kriz_features
from simplifier.papers.kriz.training.svm import fit_svm, svm
from simplifier.papers.shared.identifiers import AllComplex, LongWords, RareWords
from tests.handmade import target


def test_features_describe_the_word_and_then_the_mean_word_of_its_sentence(tmp_path):
    rows = "banana\tNOUN\t2\tplantain:1\tfruit:2\neat\tVERB\t6\tfeed:1\tconsume:1\tdine:1\n"
    (tmp_path / "wordnet.gz").write_bytes(gzip.compress(rows.encode()))
    (row,) = kriz_features(WordNet(tmp_path / "wordnet.gz"), [target("Eat/VB [bananas/NNS] !")])
    eat, bananas = zipf_frequency("eat", "en"), zipf_frequency("bananas", "en")
    assert row == pytest.approx([7, 3, bananas, 2, 1, 5, 2, (eat + bananas) / 2, 4, 2, 2])


@pytest.mark.parametrize(
    ("baseline", "expected"),
    [(AllComplex(), [1, 1, 1]), (LongWords(), [0, 1, 0]), (RareWords(4), [0, 0, 1])],
)
def test_baselines_flag_all_words_long_words_or_rare_words(baseline, expected):
    targets = [target(f"[{word}]") for word in ("family", "morning", "adorn")]
    assert baseline.difficulties(targets) == expected


def test_the_stored_svm_is_a_rising_sigmoid_of_scikit_learns_decision_value():
    features = np.random.default_rng(0).normal([5, 0], [3, 1], (1100, 2))
    labels = (features[:, 0] - 5) / 3 * features[:, 1] > 0.2
    values = svm().fit(features[:200], labels[:200]).decision_function(features)
    probabilities = fit_svm(features[:200], labels[:200]).probabilities(features)
    assert np.corrcoef(values, logit(probabilities))[0, 1] == pytest.approx(1)
    assert np.mean((probabilities >= 0.5) == labels) > 0.9
