import pytest

from simplifier import Simplifier
from simplifier.errors import ModelError

TEXT = "They purchased an enormous house."


def suggestions(pipeline, text=TEXT):
    findings = Simplifier.load(pipeline).analyze(text)
    return {each.text: [s.text for s in each.suggestions] for each in findings}


@pytest.mark.parametrize("ranker", ["addcos", "logistic"])
def test_kriz_flags_hard_words_and_keeps_the_top_five(monkeypatch, ranker):
    monkeypatch.setenv("SIMPLIFIER_KRIZ_RANKER", ranker)
    found = suggestions("kriz")
    assert "house" not in found
    assert "huge" in found["enormous"]
    assert len(found["enormous"]) == 5


def test_an_unknown_kriz_ranker_is_an_error(monkeypatch):
    monkeypatch.setenv("SIMPLIFIER_KRIZ_RANKER", "best")
    with pytest.raises(ModelError, match="'addcos' or 'logistic'"):
        Simplifier.load("kriz")


def test_nnls_tries_every_content_word_and_leaves_plain_ones_alone():
    found = suggestions("nnls")
    assert list(found) == ["purchased", "enormous", "house"]
    assert found["purchased"][0] == "bought"
    assert found["house"] == []


@pytest.mark.parametrize("pipeline", ["kriz", "nnls"])
def test_any_span_may_be_asked_about(pipeline):
    engine = Simplifier.load(pipeline)
    assert engine.analyze("") == []
    assert engine.suggest("Qwxzy , vvkq zzkq", 0, 17) == []
    assert engine.suggest("Yes ; no", 4, 5) == []
