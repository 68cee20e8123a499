import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from simplifier.errors import InputError, ModelError
from simplifier.models.manifest import ModelFiles
from simplifier.models.parser.loading import load_parser


@pytest.fixture(scope="module", params=["default", "nnls"])
def parser(request):
    return load_parser(ModelFiles(), request.param)


def content(parser, text):
    return [t.text for s in parser.parse([text])[0] for t in s.tokens if t.is_content]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Oak will see you at 9 a.m. on Friday.", 1),
        ("Sign the form. Then post it.", 2),
        ("Sign the form and\r\nthen post it.", 1),
        ("What to bring\n\n- your card\n- your pills", 3),
        ("word " * 400, 3),
        (" 💊 ", 0),
    ],
)
def test_sentence_count(parser, text, expected):
    assert len(parser.parse([text])[0]) == expected


@pytest.mark.parametrize(
    "hidden",
    [
        "the Coastal Assistance Bureau",
        "https://example.org/utilize?terminate=1",
        "assistance@example.org",
        "`terminate --all`",
        "terminate_process",
        "3,000",
        "\ufffc",
    ],
)
def test_names_numbers_code_and_addresses_are_not_content(parser, hidden):
    assert content(parser, f"Try {hidden} for assistance.") == ["Try", "assistance"]


def test_shouted_words_are_not_names(parser):
    assert {"UTILIZE", "LIFT"} <= set(content(parser, "DO NOT UTILIZE THE LIFT."))


def test_a_hyphenated_compound_is_one_token(parser):
    assert "self-sufficient" in content(parser, "They are self-sufficient now.")


@pytest.mark.parametrize("mark", "\xad\u200b\u200c\u200d\u200e\u200f\u202a\u2060\u2066\ufeff")
def test_an_invisible_character_does_not_end_a_word(parser, mark):
    text = f"{mark}They ob{mark}tained{mark} it."
    (target,) = parser.targets([(text, 6, 7)])
    assert (target.text, target.word, target.lemma) == (f"ob{mark}tained", "obtained", "obtain")
    assert target.head.is_content
    assert target.sentence.words == ["they", "obtained", "it", "."]


def test_a_selection_is_widened_to_whole_words(parser):
    (target,) = parser.targets([("Please obtain it.", 6, 10)])
    assert (target.text, target.start) == ("obtain", 7)


@pytest.mark.parametrize("span", [(3, 3), (-1, 2), (0, 99), (2, 3)])
def test_a_span_without_a_word_is_refused(parser, span):
    with pytest.raises(InputError):
        parser.targets([("Go on.", *span)])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["obtain", " ", "\n", ".", "-", "’s", "ﬁ"]) | st.text(max_size=3)))
def test_tokens_slice_their_text_in_order(parser, pieces):
    text, position = "".join(pieces), 0
    for token in (token for sentence in parser.parse([text])[0] for token in sentence.tokens):
        assert position <= token.start < token.end
        assert text[token.start : token.end] == token.text
        position = token.end


def test_an_unknown_parser_setting_is_an_error(monkeypatch):
    monkeypatch.setenv("SIMPLIFIER_STANZA", "large")
    with pytest.raises(ModelError, match="SIMPLIFIER_STANZA"):
        load_parser(ModelFiles(), "nnls")


def test_stanza_leaves_the_callers_thread_count_alone():
    before = torch.get_num_threads()
    torch.set_num_threads(3)
    try:
        load_parser(ModelFiles(), "nnls").parse(["Sign the form."])
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(before)
