import pytest

from simplifier.formats.blocks import Block
from simplifier.formats.files import read, write
from simplifier.formats.operations import Rewrite
from simplifier.text.edits import Edit
from tests.formats.samples import PDF, pdf

DRAWING = b"0 0 500 800 re f"


def test_ligatures_and_line_end_hyphens_are_mended():
    lines = [
        "You need suﬃcient funds to get the beneﬁt. The wait is approxi-",
        "mately two weeks for long-",
        "term care.",
    ]
    assert read("a.pdf", pdf([lines])).text == (
        "You need sufficient funds to get the benefit. "
        "The wait is approximately two weeks for long-term care."
    )


def test_headings_and_bullets_are_found_and_exported_to_word():
    export = write("Claim.pdf", PDF, [])
    assert export.name == "Claim.docx"
    blocks = read(export.name, export.data).blocks
    assert [block.kind for block in blocks] == ["heading", "paragraph", "paragraph", "item", "item"]


def test_an_export_uses_the_blocks_that_were_stored_when_it_is_given_them():
    stored = [Block("b0", "As it was read then.")]
    edit = Rewrite("b0", (Edit(0, 2, "How"),))
    export = write("a.pdf", PDF, [edit], blocks=stored)
    assert read(export.name, export.data).text == "How it was read then."


def test_running_headers_go_and_a_sentence_runs_on_across_pages():
    gap = [""] * 8
    pages = [
        ["Guide to claims", *gap, "You must send us the form before the end of", *[""] * 48, "1"],
        ["Guide to claims", *gap, "the month.", "", "We will reply.", *[""] * 46, "2"],
        DRAWING,
    ]
    reading = read("a.pdf", pdf(pages))
    assert [block.text for block in reading.blocks] == [
        "You must send us the form before the end of the month.",
        "We will reply.",
    ]
    assert reading.locate("b1", 3) == (2, 4)
    assert reading.notices[1:] == (
        "Page numbers and repeated headers and footers were left out.",
        "Pages with no text, perhaps scanned, were not analysed: 3.",
    )


def test_a_short_line_ends_a_paragraph_where_no_gap_does():
    full = "You must send us the form that came with this letter before the end of May."
    reading = read("a.pdf", pdf([[full, "Keep a copy.", full, "We will reply."]]))
    assert [block.text for block in reading.blocks] == [
        f"{full} Keep a copy.",
        f"{full} We will reply.",
    ]


def placed(*pieces):
    """A page with each text at its x and y, stored in that order."""
    return "".join(f"BT /F 11 Tf {x} {y} Td ({text}) Tj ET\n" for x, y, text in pieces).encode()


def rows(*columns, drop=0):
    return placed(
        (40, 740, "A title that is long enough to reach across both of the gaps between columns."),
        *(
            (40 + 180 * column, 700 - 14 * row - drop * column, text)
            for row, texts in enumerate(zip(*columns, strict=True))
            for column, text in enumerate(texts)
        ),
    )


COLUMNS = [
    ["The council has seen the", "plan for the park and will", "start in the spring."],
    ["People who want a tree", "should write to the clerk", "by the end of May."],
    ["We will plant each one", "when the ground is dry", "enough for us to dig."],
]


@pytest.mark.parametrize(("count", "drop"), [(2, 0), (3, 0), (2, 7)])
def test_columns_that_are_stored_row_by_row_are_read_one_after_the_other(count, drop):
    blocks = read("a.pdf", pdf([rows(*COLUMNS[:count], drop=drop)])).blocks
    assert [block.text for block in blocks[1:]] == [" ".join(lines) for lines in COLUMNS[:count]]


def test_a_table_is_still_read_row_by_row():
    table = rows(
        ["Permit for one day", "Permit for one week"], ["Costs 5 pounds", "Costs 9 pounds"]
    )
    assert "one day Costs 5 pounds" in read("a.pdf", pdf([table])).text


@pytest.mark.parametrize(
    ("tops", "feet", "kept"),
    [
        (("Dose: 5 mg", "Dose: 10 mg"), ("$500", "2019"), True),
        (("Step 1", "Step 2"), ("I", "40"), True),
        (("Guide to claims", "Guide to claims"), ("- 7 -", "- 8 -"), False),
        (("Claims | 3", "Claims | 4"), ("Page 1 of 2", "Page 2 of 2"), False),
    ],
)
def test_only_true_running_headers_and_page_numbers_go(tops, feet, kept):
    body = (72, 600, "Take it with water, and tell us how you feel.")
    pages = [placed((72, 790, a), body, (72, 40, b)) for a, b in zip(tops, feet, strict=True)]
    texts = [block.text for block in read("a.pdf", pdf(pages)).blocks]
    expected = [tops[0], body[2], feet[0], tops[1], body[2], feet[1]] if kept else [body[2]] * 2
    assert texts == expected


def test_a_first_line_that_repeats_is_kept_if_the_body_follows_at_once():
    page = ["Dear resident,", *["We will close the road for a week in May."] * 6]
    assert read("a.pdf", pdf([page, page])).text.count("Dear resident,") == 2
