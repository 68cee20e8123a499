import pytest

from simplifier.audiences import THRESHOLDS
from simplifier.checks.words.identify.difficulty import load_identifier
from simplifier.models.difficulty import load_word_difficulty
from simplifier.models.manifest import ModelFiles
from simplifier.stages import content_words
from tests.handmade import sentence, target

GENERAL = THRESHOLDS["general"]


@pytest.fixture(scope="module")
def identifier():
    return load_identifier(ModelFiles())


@pytest.fixture(scope="module")
def rate(identifier):
    return lambda word: identifier.difficulties([target(f"We saw the [{word}] there .")])[0]


@pytest.mark.parametrize(
    "word", ["obtain/VB", "purchased/VBD", "sufficient/JJ", "physician/NN", "remainder/NN"]
)
def test_formal_words_with_a_plain_twin_are_flagged(rate, word):
    assert rate(word) >= GENERAL


@pytest.mark.parametrize("word", ["information/NN", "government/NN", "important/JJ", "hospital/NN"])
def test_long_everyday_words_are_not(rate, word):
    assert rate(word) < GENERAL


@pytest.mark.parametrize("word", ["estoppel/NN", "hepatosplenomegalies/NNS"])
def test_obscure_words_are_flagged_even_if_unlisted(rate, word):
    assert rate(word) >= GENERAL


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("neighbourhood/NN", "neighborhood/NN"),
        ("utilised/VBD", "utilized/VBD"),
        ("programme/NN", "program/NN"),
        ("paediatric/JJ", "pediatric/JJ"),
    ],
)
def test_british_spellings_are_rated_like_american_ones(rate, british, american):
    assert rate(british) == pytest.approx(rate(american), abs=0.02)


def test_a_compound_is_as_hard_as_its_parts_not_its_length(rate):
    assert rate("ten-year-old/JJ") < THRESHOLDS["a2"]
    assert rate("anticoagulant-free/JJ") >= GENERAL


def test_a_name_is_never_hard_for_any_audience(rate):
    assert rate("Szczepanski/NNP") < min(THRESHOLDS.values())


def test_audiences_are_flagged_the_words_above_their_level(rate):
    a2, child, b1, b2 = (THRESHOLDS[name] for name in ("a2", "child", "b1", "b2"))

    assert rate("dog/NN") < a2 <= rate("evidence/NN") < b2 <= rate("ambiguity/NN")
    assert a2 < child <= b1 < b2 <= GENERAL


def test_a_rating_does_not_depend_on_the_rest_of_the_batch(identifier):
    first = content_words(sentence("The tenant/NN must vacate/VB the house/NN"))
    second = content_words(sentence("Dogs/NNS bark/VB"))
    mixed = [first[0], *second, *first[1:]]

    assert identifier.difficulties(mixed) == [identifier.difficulties([t])[0] for t in mixed]
    assert identifier.difficulties([]) == []


def test_out_of_context_a_phrase_is_as_hard_as_its_hardest_word():
    words = load_word_difficulty(ModelFiles())

    start, commence, phrase, odd = words.of(["start", "Commence", "commence the work", "42 %"])

    assert 0 <= start < commence == phrase <= 1
    assert 0 <= odd <= 1
