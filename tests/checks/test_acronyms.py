import pytest

from simplifier.checks.acronyms.check import load, survey
from simplifier.checks.passages import Passage
from simplifier.formats.blocks import Block
from simplifier.text.edits import apply_edits
from simplifier.text.tokens import Sentence, Token


def found(*texts, glossary=None):
    """Each finding, with its block's text after its first suggestion."""
    blocks = [t if isinstance(t, Block) else Block(str(at), t) for at, t in enumerate(texts)]
    facts = survey(blocks, glossary or {})
    passages = [
        Passage(
            b, [Sentence(b.text, (Token(b.text, 0, len(b.text), "X", "X", ""),))], facts.get(b.id)
        )
        for b in blocks
    ]
    return [
        (each, each.suggestions and apply_edits(block.text, each.suggestions[0].edits))
        for block, findings in zip(blocks, load(None)(passages), strict=True)
        for each in findings
    ]


def test_never_spelled_out_and_used_too_early_are_told_apart():
    (never, none), (early, text) = found(
        "Tell the DWP if you get a DHP. A discretionary housing payment (DHP) helps with rent."
    )
    assert (never.text, none) == ("DWP", ())
    assert "never spelled out" in never.message
    assert "before it is spelled out" in early.message
    assert text.startswith("Tell the DWP if you get a discretionary housing payment (DHP). A")


def test_only_the_first_use_outside_a_heading_is_flagged():
    ((finding, _),) = found(Block("h", "Your ESA", "heading"), "Claim ESA. ESA helps.", "ESA ends.")
    assert finding.start == 6


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["Sign an SLA.", "SLA: service level agreement"], "Sign a service level agreement (SLA)."),
        (["SLAs end.", "A service level agreement (SLA)."], "Service level agreements (SLAs) end."),
        (
            ["Ask the OMB.", "The Office of Management and Budget helps."],
            "Ask the Office of Management and Budget (OMB).",
        ),
    ],
)
def test_the_long_form_comes_from_the_document(texts, expected):
    assert [text for _, text in found(*texts)] == [expected]


def test_a_glossary_gives_a_long_form_but_not_a_description():
    glossary = {"PIP": "Personal Independence Payment", "UC": "a benefit for people on low pay"}
    glossary |= {"ESA": "Employment and Support Allowance"}
    assert [text for _, text in found("Get ESA.", "Get UC.", glossary=glossary)] == [
        "Get Employment and Support Allowance (ESA).",
        (),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "The Department for Work and Pensions (DWP) pays. Ask the DWP.",
        'Ordinary paternity leave ( "OPL" ) is paid. Take OPL.',
        "Ask for an MRI or a PDF in the UK.",
        "DO NOT SEND CASH OR BACS PAYMENTS.",
        "WHEREAS, you must NOT pay.",
        "See Title VII, Annex BC and form SA100.",
        "Write to Austin, TX or London SW1A 2AA.",
        "Go to GOV.UK or https://example.org/ABC and set `XYZ`.",
    ],
)
def test_what_needs_no_spelling_out_is_left(text):
    assert found(text) == []
