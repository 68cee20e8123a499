import pytest

from simplifier.checks.parties import as_pronoun
from simplifier.errors import InputError
from simplifier.text.edits import apply_edits
from tests.checks.reading import parsed


def changed(text, party, pronoun):
    suggestions = [each for s in parsed(text) for each in as_pronoun(s, party, pronoun)]
    return apply_edits(text, sorted(edit for each in suggestions for edit in each.edits))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The Council has a plan and reviews it.", "We have a plan and review it."),
        ("Write to the Council at the Council’s office.", "Write to us at our office."),
        ("The Council doesn’t share its records.", "We don’t share our records."),
        ("If the Council is late, it pays a fee.", "If we are late, we pay a fee."),
        ("It is for the Council to decide.", "It is for us to decide."),
        ("Does the Council agree?", "Do we agree?"),
    ],
)
def test_we(before, after):
    assert changed(before, "the Council", "we") == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The applicant must sign his or her form.", "You must sign your form."),
        ("An applicant was asked to describe himself.", "You were asked to describe yourself."),
        ("The applicant must show that they have funds.", "You must show that you have funds."),
        ("We check the income of the applicant.", "We check your income."),
        ("If the applicant is a nurse, they pay less.", "If you are a nurse, you pay less."),
        ("The applicant pays the agent his fee.", "You pay the agent his fee."),
    ],
)
def test_you(before, after):
    assert changed(before, "the applicant", "you") == after


@pytest.mark.parametrize(
    "text",
    [
        "“The Council” means Leeds City Council.",
        "Leeds City Council (the “Council”) runs it.",
        "Pay your Council Tax.",
        "The Council of Europe met.",
        "Ask the Parish Council.",
    ],
)
def test_definitions_and_longer_names_are_left(text):
    assert changed(text, "the Council", "we") == text


@pytest.mark.parametrize(("party", "pronoun"), [("the", "we"), ("", "you"), ("the bank", "they")])
def test_a_request_that_makes_no_sense_is_refused(party, pronoun):
    with pytest.raises(InputError):
        as_pronoun(parsed("The bank pays.")[0], party, pronoun)
