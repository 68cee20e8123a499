import krippendorff
import numpy as np
import pytest
from statsmodels.stats.inter_rater import fleiss_kappa

from annotation.quality.aggregation import by_dawid_skene, by_majority, by_threshold
from annotation.quality.agreement import agreement


def ratings(seed, raters, missing=0.0):
    """Raters by questions."""
    chance = np.random.default_rng(seed)
    votes = (chance.random((raters, 200)) < chance.beta(0.4, 1, 200)).astype(float)
    votes[chance.random(votes.shape) < missing] = np.nan
    return votes


def splits(votes):
    return [(int((column == 1).sum()), int((column == 0).sum())) for column in votes.T]


@pytest.mark.parametrize(("raters", "missing"), [(2, 0), (9, 0), (3, 0.4), (9, 0.6)])
def test_alpha_matches_the_krippendorff_package(raters, missing):
    votes = ratings(raters, raters, missing)
    expected = krippendorff.alpha(reliability_data=votes, level_of_measurement="nominal")
    assert agreement(splits(votes)).alpha == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("raters", [2, 5, 9])
def test_kappa_matches_statsmodels(raters):
    table = splits(ratings(raters, raters))
    assert agreement(table).kappa == pytest.approx(fleiss_kappa(table), abs=1e-12)


def test_kappa_leaves_out_questions_with_an_unusual_number_of_votes():
    table = splits(ratings(0, 5))
    found = agreement([*table, (1, 1), (3, 0), (1, 0)])
    assert (found.questions, found.kappa_questions) == (202, 200)
    assert found.kappa == pytest.approx(fleiss_kappa(table))


def test_agreement_without_shared_questions_is_undefined():
    found = agreement([(1, 0), (0, 1)])
    assert (found.questions, found.observed, found.alpha, found.kappa) == (0, None, None, None)


def test_chance_corrected_agreement_is_undefined_when_everyone_always_says_no():
    found = agreement([(0, 3), (0, 3)])
    assert (found.prevalence, found.observed, found.alpha, found.kappa) == (0, 1, None, None)


def cast(yes, no):
    return dict(enumerate([True] * yes + [False] * no))


@pytest.mark.parametrize(
    ("yes", "no", "label"),
    [(3, 6, True), (2, 7, False), (2, 1, True), (1, 2, False), (1, 1, False), (0, 0, None)],
)
def test_three_votes_of_nine_or_a_majority_of_fewer_make_a_word_complex(yes, no, label):
    assert by_threshold(cast(yes, no), threshold=3, wanted=9) is label


def test_a_full_item_must_reach_its_threshold_whatever_the_majority():
    assert by_threshold(cast(2, 1), threshold=3, wanted=3) is False


@pytest.mark.parametrize(("yes", "no", "label"), [(3, 2, True), (2, 3, False), (2, 2, None)])
def test_a_tie_has_no_majority(yes, no, label):
    assert by_majority(cast(yes, no)) is label


def test_dawid_skene_sees_through_a_majority_of_careless_annotators():
    chance = np.random.default_rng(0)
    truth = chance.random(400) < 0.4
    careful = [truth ^ (chance.random(400) < 0.05) for _ in range(3)]
    careless = [chance.random(400) < rate for rate in (0.5, 0.5, 0.95, 0.95)]
    questions = [
        dict(enumerate(map(bool, votes))) for votes in zip(*careful, *careless, strict=True)
    ]
    assert np.mean(np.array([by_majority(votes) for votes in questions]) == truth) < 0.85
    assert np.mean(np.array(by_dawid_skene(questions)) == truth) > 0.97


def test_dawid_skene_keeps_unanimous_votes_and_labels_nothing_without_any():
    assert by_dawid_skene([cast(3, 0), cast(0, 3), {}, cast(0, 3)]) == [True, False, None, False]
    assert by_dawid_skene([{}]) == [None]


def test_dawid_skene_believes_an_annotator_whom_nobody_contradicts():
    questions = [cast(1, 0)] * 10 + [cast(0, 1)] * 90
    assert by_dawid_skene(questions) == [True] * 10 + [False] * 90
