import re

import pytest

from simplifier.checks.meaning import Meaning, load_meaning
from simplifier.checks.meaning.entailment import SOURCE_FILES, Entailment, model_folder
from simplifier.errors import ModelError
from simplifier.text.meaning import meaning_warnings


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


@pytest.mark.parametrize(
    ("before", "after", "named"),
    [
        ("5 mg", "5 g", "“5 mg” became “5 g”"),
        ("14 March", "14 April", "April"),
        ("up to 8%", "at least 8%", "at least"),
        ("unsafe", "safe", "“unsafe” became “safe”"),
        ("You get it if you qualify.", "You get it.", "if you qualify"),
        ("We may and you must sign.", "We must and you may sign.", "must"),
        (
            "Remittance of the outstanding sum is required within 30 days.",
            "You must pay what you owe within 31 days.",
            "“30 days” became “31 days”",
        ),
    ],
)
def test_a_firm_fact_or_a_light_edit_warns_without_the_model(
    before, after, named, tmp_path, monkeypatch
):
    monkeypatch.setenv("SIMPLIFIER_MEANING_MODEL", str(tmp_path))
    assert named in Meaning().compare([(before, after)])[0][0].message


def test_a_fact_that_a_rewrite_gives_in_other_words_passes():
    before = "Any modification to the timetable necessitates the approval of the head teacher."
    after = "The head teacher must approve any change to the timetable."
    assert meaning_warnings(before, after)
    assert messages(before, after) == []


def test_a_warning_quotes_only_what_was_written():
    before, after = "The Council shall pay the applicant.", "You must pay us."
    quotes = re.findall("“(.*?)”", " ".join(messages(before, after)))
    assert quotes
    assert all(quote in before or quote in after for quote in quotes)


def test_a_change_carries_its_sentences():
    ((change,),) = load_meaning().compare([("Hello. Pay £5. Bye.", "Hello. Pay £6. Bye.")])
    assert (change.kind, change.before, change.after) == ("amount", "Pay £5.", "Pay £6.")


def test_the_graph_agrees_with_the_published_model():
    """The figures are those of the transformers library, in full precision."""
    read = Entailment(model_folder())

    def follows(premise, hypothesis):
        return read(premise, hypothesis).labels[0]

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
