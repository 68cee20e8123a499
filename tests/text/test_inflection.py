import pytest

from simplifier.text.inflection import base_form, forms, inflect


@pytest.mark.parametrize(
    ("base", "tag", "form"),
    [
        ("speed up", "VBZ", "speeds up"),
        ("speed up", "VBD", "sped up"),
        ("speed up", "VBG", "speeding up"),
        ("give", "VBN", "given"),
        ("be part of", "VBZ", "is part of"),
        ("heart attack", "NNS", "heart attacks"),
        ("piece of land", "NNS", "pieces of land"),
        ("big", "JJR", "bigger"),
        ("easy", "JJS", "easiest"),
    ],
)
def test_inflecting_and_undoing_it(base, tag, form):
    assert inflect(base, tag) == form
    assert base_form(form, tag) == base


@pytest.mark.parametrize(
    ("base", "tag", "form"),
    [
        ("person", "NNS", "people"),
        ("information", "NNS", "information"),
        ("rules", "NNS", "rules"),
        ("careful", "JJR", "more careful"),
        ("be part of", "VBP", "are part of"),
        ("before", "IN", "before"),
    ],
)
def test_no_form_is_coined(base, tag, form):
    assert inflect(base, tag) == form


def test_forms_are_found_from_any_one_of_them():
    assert {"recipient", "recipients"} <= forms("Recipients")
    assert {"carry out", "carried out", "carries out"} <= forms("carrying out")
    assert {"copay", "copays"} <= forms("copay")
