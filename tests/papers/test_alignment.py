import numpy as np
import pytest

from simplifier.papers.shared.alignment import align_sentences, align_words, ordered_links
from simplifier.papers.shared.parallel_corpus import Replacement, count_replacements
from tests.handmade import sentence, target


def aligned(hard, easy, links=()):
    hard, easy = sentence(hard), sentence(easy)
    pairs = align_words(hard, easy, lambda *pair: pair in links)
    return [(hard.tokens[one].text, easy.tokens[other].text) for one, other in pairs]


def test_links_keep_their_order_even_where_a_crossing_one_is_closer():
    cosines = np.array([[0.8, 0.7, 0.0], [0.0, 0.1, 0.8], [0.9, 0.0, 0.1]])
    assert ordered_links(cosines, 0.3) == [(0, 0), (0, 1), (1, 2)]


def test_sentences_are_aligned_across_split_dropped_and_added_paragraphs():
    hard = [
        ["the mayor purchased a bridge and painted its rusty towers green"],
        ["critics remain sceptical"],
        ["numerous tourists cross it daily", "trains cannot"],
    ]
    easy = [
        ["hello readers"],
        ["the mayor bought a bridge"],
        ["she painted its rusty towers green"],
        ["many tourists cross it daily"],
    ]
    versions = ([list(map(sentence, paragraph)) for paragraph in text] for text in (hard, easy))
    assert [(one.text, other.text) for one, other in align_sentences(*versions)] == [
        (hard[0][0], easy[1][0]),
        (hard[0][0], easy[2][0]),
        (hard[2][0], easy[3][0]),
    ]


def test_an_empty_version_aligns_with_nothing():
    assert list(align_sentences([[sentence("one two")]], [])) == []


def test_a_word_alone_between_matches_is_paired_and_another_form_is_not():
    pairs = aligned("they purchased/VBD two cars/NNS", "they bought/VBD two car/NN")
    assert pairs == [("purchased", "bought")]


def test_words_in_a_longer_gap_are_paired_only_if_they_are_paraphrases():
    hard, easy = "a huge edifice fell", "a very big house fell"
    assert aligned(hard, easy) == []
    assert aligned(hard, easy, {("edifice", "house")}) == [("edifice", "house")]


def test_words_that_changed_places_are_not_replacements():
    assert aligned("both cats and also dogs run", "both dogs and also cats run") == []


@pytest.mark.parametrize(
    ("hard", "easy", "expected"),
    [
        ("purchased/VBD", "buys/VBZ", {("purchase", "VERB"): {"buy": 2}}),
        ("purchased/VBD", "sale/NN", {}),
        ("adjustment/NN", "adjusting/NN", {}),
    ],
)
def test_a_pair_needs_one_part_of_speech_and_two_stems(hard, easy, expected):
    replacement = Replacement(target(f"[{hard}]"), sentence(easy).tokens[0])
    assert count_replacements([replacement] * 2) == expected
