import numpy as np

from simplifier.training import precedents


def test_the_projection_keeps_what_differs_between_uses_of_one_lemma(monkeypatch):
    monkeypatch.setattr(precedents, "DIMENSIONS", 1)
    states = np.array([[100, 1], [100, -1], [-100, 1], [-100, -1]], float)
    projection = precedents.fit_projection(states, ["a", "a", "b", "b"])
    assert np.abs(projection).round(6).tolist() == [[0], [1], [0]]
