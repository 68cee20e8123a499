import numpy as np
import pytest
from scipy import special

from simplifier.models import logistic

SCORES = np.array([-1000, -30, -1.5, 0, 2, 999, 1000])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "values"),
    [("expit", SCORES), ("softmax", SCORES), ("logit", np.array([1e-6, 0.3, 0.5, 0.99]))],
)
def test_they_agree_with_scipy(name, values):
    assert getattr(logistic, name)(values) == pytest.approx(getattr(special, name)(values))
