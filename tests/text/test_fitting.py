import pytest

from simplifier.text.edits import apply_edits
from simplifier.text.fitting import article, fit


def swap(text, old, new):
    start = text.index(old)
    return apply_edits(text, fit(text, start, start + len(old), new).edits)


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        ("Bring an additional photo.", "additional", "extra", "Bring an extra photo."),
        ("It is an advantageous plan.", "advantageous", "useful", "It is a useful plan."),
        ("She gave a candid answer.", "candid", "honest", "She gave an honest answer."),
        ("An arduous task.", "arduous", "hard", "A hard task."),
        ("A candid answer.", "candid", "open", "An open answer."),
        ("GIVE A CANDID ANSWER", "CANDID", "open", "GIVE AN OPEN ANSWER"),
        ("It is an “arduous” task.", "arduous", "hard", "It is a “hard” task."),
        ("It is an\narduous task.", "arduous", "hard", "It is a\nhard task."),
        ("Vitamin A deficiency", "deficiency", "absence", "Vitamin A absence"),
        ("The visa expires.", "expires", "ends", "The visa ends."),
        ("We saw a multitude.", "multitude", "a lot", "We saw a lot."),
        ("A multitude came.", "multitude", "a lot", "A lot came."),
        ("An excess is left.", "excess", "the rest", "The rest is left."),
        ("Retain your ticket.", "Retain", "keep", "Keep your ticket."),
        ("DO NOT UTILIZE THE LIFT.", "UTILIZE", "use", "DO NOT USE THE LIFT."),
        ("Prior to noon", "Prior to", "up to", "Up to noon"),
        ("The physician’s note", "physician", "doctor", "The doctor’s note"),
        ("The physicians' notes", "physicians", "doctors", "The doctors' notes"),
        ("The individuals’ rights", "individuals", "people", "The people’s rights"),
        ("The personnel's pay", "personnel", "workers", "The workers' pay"),
        ("The supervisor's desk", "supervisor", "boss", "The boss's desk"),
        ("Say 'all individuals' here", "individuals", "people", "Say 'all people' here"),
    ],
)
def test_new_wording_needs_no_repair(before, old, new, after):
    assert swap(before, old, new) == after


@pytest.mark.parametrize("word", ["hour", "heir", "unusual", "unimportant", "x-ray", "18", "MRI"])
def test_a_vowel_sound_takes_an(word):
    assert article(word) == "an"


@pytest.mark.parametrize("word", ["one-time", "European", "unit", "usual", "house", "180", "UN"])
def test_a_consonant_sound_takes_a(word):
    assert article(word) == "a"
