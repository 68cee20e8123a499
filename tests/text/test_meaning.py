import pytest

from simplifier.text.meaning import meaning_warnings


@pytest.mark.parametrize(
    ("before", "after", "topic"),
    [
        ("Pay within 30 days.", "Pay within 60 days.", "number"),
        ("Take two tablets.", "Take some tablets.", "number"),
        ("Do not drive.", "Do drive.", "negation"),
        ("You must reply.", "You may reply.", "must"),
        ("You should reply.", "You must reply.", "must"),
    ],
)
def test_a_change_of_commitment_is_named(before, after, topic):
    (warning,) = meaning_warnings(before, after)
    assert topic in warning


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("You shall not pay 1,000.", "You must not pay 1000."),
        ("Do not take two.", "Don’t take 2."),
        ("You are required to obtain it.", "You must get it."),
    ],
)
def test_another_wording_of_the_same_commitment_passes(before, after):
    assert meaning_warnings(before, after) == []
