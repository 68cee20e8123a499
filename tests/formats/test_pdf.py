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
