import pytest

from simplifier.checks.words.uses import EARLIER, EXPLAINED, NAMED, OFTEN, survey
from simplifier.formats.blocks import Block


def facts(*texts, first="paragraph"):
    blocks = [Block(str(at), text, "paragraph" if at else first) for at, text in enumerate(texts)]
    return survey(blocks, {})


def test_a_later_block_knows_that_a_word_came_earlier_in_any_number_or_spelling():
    assert facts("The tumour grew.", "Most tumors do.") == {"1": {"tumor": [EARLIER]}}


def test_a_heading_or_a_name_is_not_where_a_reader_first_meets_a_term():
    assert facts("About annuities", "Buy an annuity.", first="heading") == {}
    assert facts("Ask the Annuity Desk.", "Buy an annuity.")["1"] == {"annuity": [NAMED]}


def test_a_documents_subject_is_used_often():
    assert facts("annuity, annuity, annuity, annuity") == {"0": {"annuity": [OFTEN]}}


def test_an_ordinary_edit_changes_no_facts():
    before = facts("The annuity is paid in the spring.", "An annuity ends when you die.")
    assert facts("We pay the annuity in the spring each year.", "An annuity ends.") == before


@pytest.mark.parametrize(
    "text",
    [
        "You may get an embolism (a blocked blood vessel).",
        "You may get a blocked blood vessel (embolism).",
        "This is called an embolism.",
        "An embolism is when a blood vessel is blocked.",
    ],
)
def test_a_text_can_explain_a_term(text):
    assert facts(text)["0"]["embolism"] == [EXPLAINED]


@pytest.mark.parametrize("aside", ["see page four", "if you have one", "2019", "PE", "in the lung"])
def test_an_aside_explains_nothing(aside):
    assert facts(f"Report an embolism ({aside}).") == {}
