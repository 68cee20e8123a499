"""Suggestions that other writing tools get wrong, from upload to download."""

import pytest

from tests.formats.samples import docx, paragraph, pdf, revision, run, table, unpack


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        (
            "Bring an additional photo. It is an advantageous plan. She gave a candid answer.",
            [("additional", "extra"), ("advantageous", "helpful"), ("candid", "honest")],
            "Bring an extra photo. It is a helpful plan. She gave an honest answer.",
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


def test_a_pdfs_ligatures_and_broken_words_are_flagged_whole(analyzed):
    lines = ["You need suﬃcient funds. The wait is approxi-", "mately two weeks."]
    tab = analyzed(pdf([lines]), "claim.pdf")
    tab.accept("sufficient", "enough")
    tab.accept("approximately", "about")
    assert (
        tab.export(**{"as": "txt"}).strip()
        == b"You need enough funds. The wait is about two weeks."
    )
    assert b"enough" in unpack(tab.export())["word/document.xml"]


def test_words_in_split_runs_merged_cells_and_tracked_changes_are_each_flagged_once(analyzed):
    body = (
        paragraph("Please uti", "lize the ", run("side", "<w:b/>"), " door.")
        + table([("Obtain a form", '<w:gridSpan w:val="2"/>')])
        + paragraph("Fees ", revision("del", "end", 1), revision("ins", "commence", 2), " in May.")
    )
    tab = analyzed(docx(body), "form.docx")
    assert tab.flagged() == ["utilize", "Obtain", "commence"]
    tab.accept("utilize", "use")
    tab.accept("Obtain", "Get")
    exported = analyzed(tab.export(), "form.docx")
    assert exported.texts() == ["Please use the side door.", "Get a form", "Fees commence in May."]
    first, cell, _ = exported.blocks()
    assert [(mark["start"], mark["end"]) for mark in first["marks"]] == [(15, 19)]
    assert cell["cells"][0]["columns"] == 2
    assert unpack(tab.export(tracked=True))["word/document.xml"].count(b'w:author="Reviewer"') == 2
