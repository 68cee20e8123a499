import pytest

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.blocks import Cell, Mark, Protected
from simplifier.formats.files import read
from simplifier.formats.word.census import Census
from tests.formats.editing import Editing
from tests.formats.samples import (
    WORD,
    R,
    W,
    archive,
    docx,
    field,
    paragraph,
    revision,
    run,
    text_box,
    unpack,
)


def blocks_of(body, **parts):
    return read("a.docx", docx(body, **parts)).blocks


def test_styles_and_numbering_give_each_block_its_kind():
    blocks = {block.text: block for block in read("a.docx", WORD).blocks}
    assert (blocks["Your claim"].kind, blocks["Your claim"].level) == ("heading", 2)
    assert (blocks["your card"].level, blocks["your card"].ordered) == (1, True)
    assert (blocks["in cash"].level, blocks["in cash"].ordered) == (2, False)


def test_every_story_is_read_once():
    others = [(b.part, b.text) for b in read("a.docx", WORD).blocks if b.part != "body"]
    assert others == [
        *[("textbox", "In a box")] * 2,
        ("footnote", "A note on it."),
        ("header", "Claims office"),
        ("footer", "Page \ufffc"),
    ]


def test_notes_are_numbered_in_the_order_of_their_references():
    refer = '<w:r><w:endnoteReference w:id="{}"/></w:r>'.format
    notes = "".join(f'<w:endnote w:id="{n}">{paragraph(f"Note {n}")}</w:endnote>' for n in "789")
    blocks = blocks_of(paragraph("See", refer(9), refer(7)), endnotes=notes)
    assert blocks[0].objects == (Protected("note", "1"), Protected("note", "2"))
    assert [(b.part, b.note, b.text) for b in blocks[1:]] == [
        ("endnote", "1", "Note 9"),
        ("endnote", "2", "Note 7"),
    ]


def test_marks_come_from_runs_character_styles_and_links():
    assert read("a.docx", WORD).blocks[1].marks == (
        Mark(16, 27, "strong"),
        Mark(23, 27, "emphasis"),
        Mark(35, 39, "link", "https://example.org/"),
    )


def test_a_merged_cell_is_read_once():
    assert [(b.text, *b.cells) for b in read("a.docx", WORD).blocks if b.cells] == [
        ("Costs", Cell(0, 0, 0, columns=2)),
        ("ten pounds", Cell(0, 1, 0, rows=2)),
        ("now", Cell(0, 1, 1)),
        ("later", Cell(0, 2, 1)),
    ]


def test_tracked_moves_and_joins_are_read_as_accepted():
    joined = '<w:rPr><w:del w:id="3" w:author="Reviewer"/></w:rPr>'
    body = paragraph(revision("moveFrom", "now ", 1), "Pay the de", properties=joined)
    body += paragraph("posit", revision("moveTo", " now", 2))
    assert [block.text for block in blocks_of(body)] == ["Pay the deposit now"]


def test_a_field_is_one_object_but_a_link_field_is_prose():
    nested = field("IF", run("yes ") + field("DATE", run("today")))
    link = field('HYPERLINK "https://example.org" \\l "top"', run("the site"))
    [block] = blocks_of(paragraph("Say ", nested, " on", field("XE site", ""), " ", link))
    assert block.text == "Say \ufffc on the site"
    assert block.objects == (Protected("field", "yes today"),)
    assert block.marks == (Mark(9, 17, "link", "https://example.org#top"),)


@pytest.mark.parametrize("instruction", ["TOC", "HYPERLINK x"])
def test_a_field_that_is_never_closed_hides_nothing(instruction):
    unclosed = field(instruction, run("Fees")).rpartition("<w:r>")[0]
    blocks = blocks_of(paragraph(unclosed) + paragraph("See page ", field("PAGE", run("4"))))
    assert [(b.text, b.editable, b.marks) for b in blocks] == [
        ("Fees", True, ()),
        ("See page \ufffc", True, ()),
    ]


def test_words_are_counted_while_unpacking_however_runs_and_chunks_divide_them(monkeypatch):
    xml = paragraph("On", "e two ", text_box(paragraph(" three")), "fo&amp;ur").encode() + b"</a>"
    chunks = [xml[at : at + 7] for at in range(0, len(xml), 7)]
    monkeypatch.setattr(limits, "MAX_WORDS", 4)
    Census().count("a", chunks, prose=True)
    monkeypatch.setattr(limits, "MAX_WORDS", 3)
    with pytest.raises(InputError, match="3 words"):
        Census().count("a", chunks, prose=True)


def test_a_table_of_contents_is_shown_but_cannot_be_edited():
    contents = field("TOC \\o", run("Fees") + "</w:p><w:p>" + run("Forms"))
    blocks = blocks_of(paragraph(contents) + paragraph("Fees"))
    assert [(b.objects, b.editable) for b in blocks] == [
        ((Protected("field", "Fees"),), False),
        ((Protected("field", "Forms"),), False),
        ((), True),
    ]


def test_it_says_what_was_not_analysed():
    body = paragraph("See ", "<m:oMath><m:r><m:t>x</m:t></m:r></m:oMath>", run("a", "<w:vanish/>"))
    comment = f'<w:comment w:id="0">{paragraph("Why?")}</w:comment>'
    assert read("a.docx", docx(body, comments=comment)).notices == (
        "Comments were kept, but not analysed.",
        "Hidden text was not analysed.",
        "Kept, but not analysed: 1 equation.",
    )


def test_strict_files_are_read_and_written_in_their_own_namespace():
    strict = "http://purl.oclc.org/ooxml"
    parts = {
        name: xml.decode()
        .replace(W, f"{strict}/wordprocessingml/main")
        .replace(R, f"{strict}/officeDocument/relationships")
        for name, xml in unpack(WORD).items()
    }
    editing = Editing("a.docx", archive(parts))
    assert tuple(editing.blocks) == read("a.docx", WORD).blocks
    exported = unpack(editing.replace("obtain", "get").export(author="Editor").data)
    assert b'w:author="Editor"' in exported["word/document.xml"]
    assert W.encode() not in exported["word/document.xml"]


def test_a_word_is_located_by_its_paragraph():
    assert read("a.docx", WORD).locate("b1", 7) == (2, 8)
