import numpy as np
import pytest
from sklearn.metrics import accuracy_score, f1_score, roc_auc_score
from wordfreq import top_n_list

from simplifier.adapt import corrections
from simplifier.adapt.comparison import ACCURACY, F_SCORE, ORDER, compare
from simplifier.adapt.fitting import IDENTIFYING, LabelledScores, fit_correction
from simplifier.adapt.recipe import load_describers
from simplifier.errors import ModelError
from simplifier.models.manifest import ModelFiles, record_part

WORDS = [word for word in top_n_list("en", 3000)[1000::4] if word.isalpha()]
SEEN, UNSEEN = WORDS[::2], WORDS[1::2]


@pytest.fixture(scope="module")
def describer():
    return load_describers(ModelFiles())[0]


def labels(words, answers, score=0.3):
    cases = [(word,) for word in words]
    ones = np.ones(len(words))
    return LabelledScores(cases, np.array(words), score * ones, np.array(answers, bool), ones)


def corrected(correction, words, score=0.3):
    return correction.apply([(word,) for word in words], [score] * len(words))


def long_words_are_hard(describer):
    return fit_correction(labels(SEEN, [len(word) > 6 for word in SEEN]), describer, IDENTIFYING)


def test_a_real_trend_carries_over_to_unseen_words(describer):
    flags = corrected(long_words_are_hard(describer), UNSEEN) >= 0.5

    assert accuracy_score([len(word) > 6 for word in UNSEEN], flags) > 0.85


@pytest.mark.parametrize("share", [0.5, 0.9, 1.0])
def test_labels_without_a_trend_move_only_their_own_words(describer, share):
    answers = np.random.default_rng(0).random(len(SEEN)) < share

    correction = fit_correction(labels(SEEN, answers), describer, IDENTIFYING)

    assert list(corrected(correction, SEEN) >= 0.5) == list(answers)
    assert (corrected(correction, UNSEEN) >= 0.5).mean() < 0.02


def test_a_label_nudges_like_words_and_no_others(describer):
    correction = fit_correction(labels(["physician"], [True]), describer, IDENTIFYING)

    doctor, bicycle = corrected(correction, ["doctor", "bicycle"])

    assert 0.3 < doctor < 0.5
    assert bicycle == pytest.approx(0.3)


def test_labels_that_agree_with_the_frozen_scores_move_no_word(describer):
    agreeing = labels(["physician", "facility"], [True, True], score=0.55)

    correction = fit_correction(agreeing, describer, IDENTIFYING)

    assert corrected(correction, ["facility", "doctor"], 0.48) == pytest.approx([0.48, 0.48])


def test_the_majority_of_a_words_labels_decides(describer):
    mixed = labels(["bank"] * 3 + ["table"] * 3, [1, 1, 0, 1, 0, 0])

    bank, table = corrected(fit_correction(mixed, describer, IDENTIFYING), ["bank", "table"])

    assert table < 0.5 < bank


def saved(folder, correction):
    corrections.save_corrections(folder / corrections.CORRECTIONS_FILE, {"stage": correction})
    record_part(folder, "corrections", [corrections.CORRECTIONS_FILE], [], {})
    return ModelFiles(folder)


def test_a_saved_correction_gives_the_same_scores(describer, tmp_path):
    correction = long_words_are_hard(describer)

    loaded = corrections.load_correction(saved(tmp_path, correction), "stage", describer)

    assert corrected(loaded, WORDS) == pytest.approx(corrected(correction, WORDS))


def test_a_correction_from_a_later_release_is_refused(describer, tmp_path):
    np.savez(tmp_path / corrections.CORRECTIONS_FILE, format=corrections.FORMAT + 1)
    record_part(tmp_path, "corrections", [corrections.CORRECTIONS_FILE], [], {})

    with pytest.raises(ModelError, match="newer Simplifier"):
        corrections.load_correction(ModelFiles(tmp_path), "stage", describer)


def test_a_word_is_never_on_both_sides_of_a_fold():
    repeated = labels(SEEN[:40] * 2, [True] * 80)

    folds = list(repeated.held_out("any"))

    assert sum(folds).tolist() == [1] * 80
    assert not any(set(repeated.words[held]) & set(repeated.words[~held]) for held in folds)


@pytest.mark.parametrize(("measure", "oracle"), [(F_SCORE, f1_score), (ACCURACY, accuracy_score)])
def test_scores_match_scikit_learns_and_lie_in_their_intervals(measure, oracle):
    answers, active, new = np.random.default_rng(0).random((3, len(SEEN)))

    row = compare(measure, labels(SEEN, answers > 0.5), active, new)

    before, after = (oracle(answers > 0.5, scores >= 0.5) for scores in (active, new))
    for name, value in (("active", before), ("new", after), ("gain", after - before)):
        assert row[name]["low"] < row[name]["value"] < row[name]["high"]
        assert row[name]["value"] == pytest.approx(value)


def test_substitutes_are_compared_within_a_word():
    answers, scores = [1, 0, 1, 0], np.array([0.9, 0.5, 0.5, 0.1])
    apart = np.concatenate([scores / 10 + word / 10 for word in range(5)])

    row = compare(ORDER, labels(np.repeat(SEEN[:5], 4), answers * 5), apart, apart)

    assert row["new"]["value"] == pytest.approx(roc_auc_score(answers, scores))


def test_an_undefined_score_is_none():
    quiet = np.zeros(10)

    assert compare(F_SCORE, labels(SEEN[:10], [False] * 10), quiet, quiet)["new"] is None
