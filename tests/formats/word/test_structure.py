import re

import pytest

from simplifier.formats.blocks import Mark
from simplifier.formats.files import read
from simplifier.formats.numbering import labels
from tests.formats.editing import Editing
from tests.formats.review import review
from tests.formats.samples import docx, paragraph, run, unpack
from tests.formats.word.bodies import body_of, word
from tests.formats.word.report import REPORT, level, style


def numbered(blocks):
    pairs = zip(labels(blocks), blocks, strict=True)
    return [f"{label} {block.text}" for label, block in pairs if label]


def exported(editing, **options):
    return read("a.docx", editing.export(format="docx", **options).data).blocks


def test_items_and_headings_have_the_files_own_numbers():
    assert numbered(read("a.docx", REPORT).blocks) == [
        *("Part I Fees", "4. Sign it", "(a) in ink", "5. Post it", "1. Start again")
    ]


def test_a_list_can_take_its_levels_from_a_list_style():
    numbering = (
        '<w:abstractNum w:abstractNumId="0"><w:numStyleLink w:val="Law"/></w:abstractNum>'
        '<w:abstractNum w:abstractNumId="1"><w:styleLink w:val="Law"/>'
        f"{level(0, 'upperLetter', '%1)', 3)}</w:abstractNum>"
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    )
    body = paragraph("Pay", properties='<w:numPr><w:numId w:val="1"/></w:numPr>')
    assert numbered(read("a.docx", docx(body, numbering=numbering)).blocks) == ["C) Pay"]


def test_new_items_join_the_list_beside_them_or_start_their_own():
    editing = Editing("a.docx", REPORT).restyle("Then wait", "item", 2, True)
    editing.restyle("Pay ", "item", 1, True).restyle("Born", "item", 1, True)
    assert [line.split()[0] for line in numbered(exported(editing))] == [
        *("Part", "1.", "4.", "(a)", "(b)", "5.", "1.", "1.")
    ]


def test_plain_text_gets_the_real_numbers_and_hyphens():
    text = Editing("a.docx", REPORT).restyle("Then wait", "item", 2).export(format="txt").data
    assert "4. Sign it\n    (a) in ink\n    - Then wait.[text box]\n5. Post it" in text.decode()


def test_a_heading_takes_the_files_style_as_a_tracked_formatting_change():
    editing = word(paragraph("Fees", properties='<w:ind w:left="9"/><w:jc w:val="center"/>'))
    assert body_of(editing.restyle("Fees", "heading", 2), author="E") == (
        '<p><pPr><pStyle val="Kop2"/><jc val="center"/><pPrChange author="E">'
        '<pPr><ind left="9"/><jc val="center"/></pPr></pPrChange></pPr><r><t>Fees</t></r></p>'
    )


def test_a_missing_style_is_added_once():
    editing = word(paragraph("One") + paragraph("Two"))
    data = editing.restyle("One", "heading", 3).restyle("Two", "heading", 3).export().data
    assert unpack(data)["word/styles.xml"].count(b'"heading 3"') == 1
    assert [block.shape for block in read("a.docx", data).blocks] == [("heading", 3, False)] * 2


def test_a_heading_made_text_takes_the_files_usual_style():
    body = paragraph("Fees", properties='<w:pStyle w:val="H"/>')
    body += paragraph("Pay.", properties='<w:pStyle w:val="Body"/>')
    data = docx(body, styles=style("H", "heading 1") + style("Body", "Body Text"))
    assert body_of(Editing("a.docx", data).restyle("Fees", "paragraph")).count('"Body"') == 2


def test_a_size_set_by_hand_does_not_hide_a_new_headings():
    editing = word(paragraph(run("Fees", '<w:i/><w:sz w:val="20"/>'))).restyle("Fees", "heading", 2)
    assert "<r><rPr><i/></rPr><t>Fees" in body_of(editing)


def test_bold_is_a_tracked_formatting_change_and_can_overrule_a_style():
    editing = word(paragraph("Pay now", run("!", '<w:rStyle w:val="Loud"/>')))
    assert body_of(editing.mark("now", "strong").mark("!", "strong", False), author="E") == (
        '<p><r><t>Pay </t></r><r><rPr><b/><rPrChange author="E"><rPr/></rPrChange></rPr>'
        '<t>now</t></r><r><rPr><rStyle val="Loud"/><b val="0"/><rPrChange author="E">'
        '<rPr><rStyle val="Loud"/></rPr></rPrChange></rPr><t>!</t></r></p>'
    )


def test_linked_text_that_is_cut_and_pasted_keeps_its_link():
    link = f'<w:hyperlink r:id="web">{run("rules")}</w:hyperlink>'
    editing = word(paragraph("See ", link, " first") + paragraph("Then the "))
    editing.replace("rules", "").type_after("the ", "rules")
    editing.mark("rules", "link", href="https://example.org/")
    assert [block.marks for block in exported(editing)] == [
        (),
        (Mark(9, 14, "link", "https://example.org/"),),
    ]
    rejected = review(editing.export(author="E").data, "E", accept=False)
    assert read("a.docx", rejected).blocks == read("a.docx", editing.data).blocks


@pytest.mark.parametrize("author", [None, "E"])
def test_text_made_into_word_gets_real_lists_and_headings(author):
    editing = Editing("a.txt", "Steps\n\nSign it.\n\nPost it.\n").restyle("Steps", "heading", 1)
    editing.restyle("Sign", "item", 1, True).restyle("Post", "item", 1, True)
    blocks = exported(editing, author=author)
    assert (blocks[0].kind, numbered(blocks)) == ("heading", ["1. Sign it.", "2. Post it."])


def test_markdown_made_into_word_keeps_its_marks_tables_and_notes():
    source = "Pay **[now](https://a.org)**.[^n]\n\n| Fee | Ten |\n|-|-|\n\n[^n]: In cash.\n"
    data = Editing("a.md", source).replace("cash", "full").export(format="docx").data
    blocks = [block for block in read("a.docx", data).blocks if block.text]
    assert blocks[0].marks == (Mark(4, 7, "link", "https://a.org"), Mark(4, 7, "strong"))
    assert [(block.text, block.cells[0].column) for block in blocks[1:3]] == [
        ("Fee", 0),
        ("Ten", 1),
    ]
    assert (blocks[3].part, re.sub(r"^\W+", "", blocks[3].text)) == ("footnote", "In full.")
