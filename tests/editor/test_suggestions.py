"""Suggestions that other writing tools get wrong, from upload to download."""

import pytest


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (
            "Bring an additional photo. It is an advantageous plan. She gave a candid answer.",
            [("additional", "extra"), ("advantageous", "useful"), ("candid", "honest")],
            "Bring an extra photo. It is a useful plan. She gave an honest answer.",
        ),
        (
            "Retain your ticket. DO NOT UTILIZE THE LIFT.",
            [("Retain", "Keep"), ("UTILIZE", "USE")],
            "Keep your ticket. DO NOT USE THE LIFT.",
        ),
        (
            "💊💊 Please obtain your tablets 🏥 prior to noon.",
            [("obtain", "get"), ("prior to", "before")],
            "💊💊 Please get your tablets 🏥 before noon.",
        ),
        (
            "The physician’s note is ready. The physician's room is shut.",
            [("physician", "doctor"), ("physician", "doctor")],
            "The doctor’s note is ready. The doctor's room is shut.",
        ),
        (
            "Ask the Coastal Assistance Bureau in Sufficient Springs for assistance.",
            [("assistance", "help")],
            "Ask the Coastal Assistance Bureau in Sufficient Springs for help.",
        ),
    ],
    ids=["article", "case", "emoji", "possessive", "names"],
)
def test_an_accepted_suggestion_needs_no_repair(analyzed, text, choices, expected):
    tab = analyzed(text)
    for word, wording in choices:
        tab.accept(word, wording)
    assert tab.export().decode() == expected


def test_code_is_not_flagged_and_is_exported_as_it_was(analyzed):
    text = "To terminate the job, type `terminate --all`.\n\n```\nterminate --force\n```\n"
    tab = analyzed(text, "guide.md")
    assert tab.flagged() == ["terminate"]
    tab.accept("terminate", "end")
    assert tab.export().decode() == text.replace("terminate", "end", 1)
