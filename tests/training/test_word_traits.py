import numpy as np
import pytest
from sklearn.linear_model import Ridge

from simplifier.training.word_traits import RIDGE, guess


def test_a_words_own_value_is_left_out_of_its_guess():
    generator = np.random.default_rng(0)
    rows = generator.normal(size=(30, 4)).astype(np.float32)
    values = np.append(generator.normal(size=29), np.nan)
    mean = np.nanmean(values)

    def ridge(row, others):
        fitted = Ridge(RIDGE, fit_intercept=False).fit(rows[others], values[others] - mean)
        return fitted.predict(rows[[row]])[0] + mean

    guessed = guess(rows, values)

    assert guessed[0] == pytest.approx(ridge(0, slice(1, 29)), abs=1e-4)
    assert guessed[29] == pytest.approx(ridge(29, slice(0, 29)), abs=1e-4)
