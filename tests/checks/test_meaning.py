import pytest

from simplifier.checks.meaning import Meaning, load_meaning
from simplifier.checks.meaning.entailment import SOURCE_FILES, Entailment, model_folder
from simplifier.errors import ModelError


def messages(before, after):
    return [change.message for change in load_meaning().compare([(before, after)])[0]]


@pytest.mark.parametrize(
    ("before", "after", "named"),
    [
        ("Take it with food.", "Take it with water.", "“food” became “water”"),
        ("Give your name and your address.", "Give your name.", "leaves out “address”"),
        ("We use cookies.", "We use cookies to show adverts.", "adds “show adverts”"),
        ("We may fine or evict you.", "We may evict you.", "leaves out “fine”"),
        (
            "The clerk was hired by the judge.",
            "The clerk hired the judge.",
            "may not mean the same",
        ),
        ("The Council will pay the applicant.", "You will pay us.", "may not mean the same"),
    ],
)
def test_a_change_that_no_fact_shows_is_named(before, after, named):
    (message,) = messages(before, after)
    assert named in message


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("are unable to", "cannot"),
        ("no later than", "by"),
        (
            "Each release is audited and then deployed.",
            "Each release is checked and then deployed.",
        ),
        ("The Council shall notify the applicant.", "We must tell you."),
        ("Please note that the fee is paid by the seller.", "The seller pays the fee."),
        ("We need a card, a bill and a photo.", "We need:\n- a card\n- a bill, and\n- a photo"),
        ("It was refused because it was late.", "We refused it. This is because it was late."),
    ],
)
def test_a_plain_language_edit_passes(before, after):
    assert messages(before, after) == []


def test_a_change_carries_its_sentences():
    ((change,),) = load_meaning().compare([("Hello. Pay £5. Bye.", "Hello. Pay £6. Bye.")])
    assert (change.kind, change.before, change.after) == ("amount", "Pay £5.", "Pay £6.")


def test_the_graph_agrees_with_the_published_model():
    """The figures are those of the transformers library, in full precision."""
    follows = Entailment(model_folder())
    assert follows("You get it if you qualify.", "You get it.") == pytest.approx(0.984, abs=0.01)
    assert follows("You get it.", "You get it if you qualify.") == pytest.approx(0.002, abs=0.01)


def test_a_missing_or_damaged_model_is_a_clear_error_once_it_is_needed(tmp_path, monkeypatch):
    monkeypatch.setenv("SIMPLIFIER_MEANING_MODEL", str(tmp_path))
    assert Meaning().compare([("The same.", "The same.")]) == [[]]
    with pytest.raises(ModelError, match="must name a folder that holds"):
        Meaning().compare([("It is red.", "It is blue.")])
    for name in SOURCE_FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(ModelError, match="damaged"):
        Meaning().compare([("It is red.", "It is blue.")])
