import pytest

from simplifier.checks.wordy.conditions import CONDITIONS
from simplifier.checks.wordy.remedies import rows
from simplifier.lexicon.plain_language import load_lexicon
from tests.checks.reading import findings, rewrites


@pytest.mark.parametrize(
    ("wordy", "plain"),
    [
        ("Please note that the office is shut.", "The office is shut."),
        ("You can, of course, appeal.", "You can appeal."),
        ("We met on a number of different days.", "We met on various days."),
        ("The fee is dependent on your age.", "The fee depends on your age."),
        ("We reserve the right to refuse.", "We may refuse."),
        ("It was an emergency situation.", "It was an emergency."),
        ("She made a complaint about the noise.", "She complained about the noise."),
        ("The team carries out inspections of homes.", "The team inspects homes."),
        ("We charge for the removal of waste.", "We charge for removing waste."),
        ("If he fails to reply, we close the case.", "If he does not reply, we close the case."),
        ("We may alter or modify the plan.", "We may change the plan."),
        ("You must notify and inform us.", "You must tell us."),
        ("Any changes or modifications take effect in May.", "Any changes take effect in May."),
        ("We operate on an emergency basis.", "We operate in an emergency."),
        ("Delays are not uncommon.", "Delays are common."),
        ("We will not pay unless you ask.", "We will pay only if you ask."),
        ("Bring a passport and/or a visa.", "Bring a passport or a visa, or both."),
        ("Call us if you have pain and/or fever.", "Call us if you have pain or fever."),
        ("The tenant shall pay the rent.", "The tenant must pay the rent."),
        ("This section shall not apply to ships.", "This section does not apply to ships."),
        ("The lease shall expire in May.", "The lease will expire in May."),
        ("No person shall enter.", "No person may enter."),
        (
            "Doors shall open inward and shall not lock.",
            "Doors must open inward and must not lock.",
        ),
        ("The tenant shall have the right to appeal.", "The tenant has the right to appeal."),
        ("However, as stated previously, we are shut.", "However, we are shut."),
        ("You are not permitted to smoke.", "You are not allowed to smoke."),
        ("Tell us the date on which you left.", "Tell us the date you left."),
    ],
)
def test_this_sentence_becomes_that_one(wordy, plain):
    assert rewrites("wordy", wordy) == [plain]


def test_filler_a_hidden_condition_and_a_buried_verb_are_each_offered():
    text = "Please note that failure to make payment will result in legal action being taken."
    assert rewrites("wordy", text) == [
        "Failure to make payment will result in legal action being taken.",
        "If you do not pay, legal action will be taken.",
        "Please note that failure to pay will result in legal action being taken.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The number of claims rose.",
        "We may accept or make payments.",
        "They made a late payment.",
        "Wait until after the removal of the waste.",
        "Failure to comply will result in a fine.",
        "It applies in spite of this section.",
        "You pay whether or not you come.",
        "Shall we go?",
        "At least half, but no fewer than one, must be open.",
        "Please provide proof of your address.",
        "Please complete a survey of our service.",
        "The server waits for the creation of a channel.",
        "We live in the region of the lakes.",
    ],
)
def test_words_that_only_look_wordy_are_left(text):
    assert findings("wordy", text) == []


@pytest.mark.parametrize(
    "text",
    [
        "You have the right to appeal.",
        "Please feel free to bring a friend.",
        "The fee is not unreasonable.",
        "The rent is due and payable in May.",
        "We may share your name and/or address with them.",
        "Only members shall be admitted.",
        "Nothing in this section shall be construed as a waiver.",
        "The amount shall be reduced by half.",
    ],
)
def test_the_wording_is_left_to_the_editor_where_a_right_duty_or_scope_could_shift(text):
    assert rewrites("wordy", text) == [None]


def test_one_unclear_shall_withholds_the_others_in_its_sentence():
    text = "The tenant shall pay, and the deposit shall be reduced."
    assert rewrites("wordy", text) == [None, None]


def test_a_replacement_that_is_conjugated_does_not_start_with_an_adverb():
    for phrase, replacements, *conditions in rows("phrases"):
        if "verb" in " ".join(conditions).split():
            starts = {each.split()[0] for each in replacements.split(", ")} - {"apply", "comply"}
            assert not any(word.endswith("ly") for word in starts - {"rely", "reply"}), phrase


def test_new_words_follow_the_dialect():
    text = "We will provide a summary of the case."
    assert rewrites("wordy", text, dialect="en-US") == ["We will summarize the case."]
    assert rewrites("wordy", text, dialect="en-GB") == ["We will summarise the case."]


def test_listed_phrases_have_known_conditions_and_are_not_word_findings():
    for phrase, _, *conditions in (*rows("filler"), *rows("phrases")):
        assert set(" ".join(conditions).split()) <= CONDITIONS.keys(), phrase
        assert phrase not in load_lexicon().wordy
