import re
import shutil
import subprocess

import pytest

from simplifier.errors import InputError
from simplifier.formats.files import read
from tests.formats.editing import Editing
from tests.formats.review import review, revisions
from tests.formats.samples import (
    WORD,
    control,
    field,
    paragraph,
    revision,
    run,
    table,
    text_box,
    unpack,
)
from tests.formats.word.bodies import body_of, brief, word

REVIEWED = paragraph("Fees ", revision("del", "end", 1), revision("ins", "commence", 2), " in May.")


def test_a_word_split_across_runs_is_replaced_whole():
    spelling, bold = '<w:proofErr w:type="spellStart"/>', run("side", "<w:b/>")
    editing = word(paragraph("Please uti", spelling, "lize the ", bold, " door."))
    assert editing.texts == ["Please utilize the side door."]
    [block] = read("a.docx", editing.replace("utilize", "use").export().data).blocks
    assert block.text == "Please use the side door."
    assert [block.text[mark.start : mark.end] for mark in block.marks] == ["side"]


def test_a_replacement_keeps_its_formatting_and_nothing_else_changes():
    body = paragraph("You must ", run("notify", "<w:b/>"), " us ", run("today", "<w:i/>"), ".")
    editing = word(body).replace("notify", "tell")
    assert body_of(editing) == brief(body).replace("notify", "tell")
    before, after = unpack(editing.data), unpack(editing.export().data)
    assert list(before) == list(after)
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]


def test_a_replacement_inside_a_run_leaves_one_run():
    body = paragraph("Please purchase a permit.")
    assert body_of(word(body).replace("purchase", "buy")) == brief(body).replace("purchase", "buy")


def test_a_tracked_replacement_is_a_deletion_and_an_insertion_under_the_editors_name():
    editing = word(paragraph("Please purchase a permit.")).replace("purchase", "buy")
    assert body_of(editing, author="A & B") == (
        "<p><r><t>Please </t></r>"
        '<del author="A &amp; B"><r><delText>purchase</delText></r></del>'
        '<ins author="A &amp; B"><r><t>buy</t></r></ins>'
        "<r><t> a permit.</t></r></p>"
    )
    tracked = editing.export(author="Editor").data
    for accept, text in [(True, "Please buy a permit."), (False, "Please purchase a permit.")]:
        assert read("a.docx", review(tracked, "Editor", accept)).text == text


def test_typing_letter_by_letter_is_tracked_as_one_insertion():
    editing = word(paragraph("Go on."))
    editing.type_after("on", " ").type_after("on ", "i").type_after("on i", "n")
    assert [kind for kind, *_ in revisions(editing.export(author="Editor").data)] == ["ins"]


def test_rewriting_a_whole_paragraph_tracks_only_the_words_that_differ():
    old = "You must obtain a form from the office and retain a copy."
    editing = word(paragraph(old)).replace(
        old, old.replace("obtain", "get").replace("retain", "keep")
    )
    assert re.findall("<delText>(.*?)<", body_of(editing, author="E")) == ["obtain", "retain"]


@pytest.mark.parametrize("old", ["May", "commence"])
def test_an_earlier_reviewers_changes_survive_in_the_tracked_file(old):
    editing = word(REVIEWED)
    assert editing.texts == ["Fees commence in May."]
    exported = editing.replace(old, "X").export(author="Editor").data
    assert [kind for kind, by, _ in revisions(exported) if by == "Reviewer"] == ["del", "ins"]
    assert read("a.docx", exported).text == "Fees commence in May.".replace(old, "X")


def test_tracked_typing_inside_anothers_insertion_is_not_nested_in_it():
    assert body_of(word(REVIEWED).type_after("comm", "X"), author="E").count(
        '<t>comm</t></r></ins><ins author="E"><r><t>X</t></r></ins><ins author="Reviewer">'
    )


def test_a_merged_cell_is_changed_once_and_stays_merged():
    body = table([("Obtain a form", '<w:gridSpan w:val="2"/>')])
    editing = word(body)
    assert editing.texts == ["Obtain a form"]
    assert body_of(editing.replace("Obtain", "Get")) == brief(body).replace("Obtain", "Get")


def test_both_copies_of_a_text_box_are_changed():
    body = paragraph("See ", text_box(paragraph("Obtain it")))
    assert body_of(word(body).replace("Obtain", "Get")) == brief(body).replace("Obtain", "Get")


def test_a_split_keeps_the_layout_and_leaves_the_section_break_last():
    editing = word(paragraph("One.Two.", properties='<w:jc w:val="center"/><w:sectPr/>'))
    assert body_of(editing.split_after("One."), author="E") == (
        '<p><pPr><jc val="center"/><rPr><ins author="E"/></rPr></pPr><r><t>One.</t></r></p>'
        '<p><pPr><jc val="center"/><sectPr/></pPr><r><t>Two.</t></r></p>'
    )


def test_a_join_takes_the_first_layout_or_is_tracked_on_the_first_mark():
    editing = word(paragraph("One", properties="<w:keepNext/>") + paragraph("Two")).join_at("Two")
    assert body_of(editing) == "<p><pPr><keepNext/></pPr><r><t>One</t></r><r><t>Two</t></r></p>"
    assert '<keepNext/><rPr><del author="E"/></rPr>' in body_of(editing, author="E")


@pytest.mark.parametrize(
    "link",
    [f'<w:hyperlink r:id="web">{run("here")}</w:hyperlink>', field("HYPERLINK x", run("here"))],
)
def test_a_replacement_stays_in_a_link_and_typing_after_it_does_not(link):
    editing = word(paragraph(link)).replace("here", "this").type_after("this", " one")
    [block] = read("a.docx", editing.export().data).blocks
    assert (block.text, block.marks[0].start, block.marks[0].end) == ("this one", 0, 4)


def test_typing_after_a_note_reference_is_not_raised():
    exported = Editing("a.docx", WORD).type_after("café\ufffc", " now").export().data
    assert "superscript" not in {mark.kind for mark in read("a.docx", exported).blocks[1].marks}


def test_an_edited_content_control_is_freed_from_the_data_that_would_overwrite_it():
    editing = word(paragraph(control(run("Obtain it"), '<w:dataBinding w:xpath="/title"/>')))
    assert body_of(editing.replace("Obtain", "Get")) == brief(paragraph(control(run("Get it"))))


def test_plain_text_can_be_exported_as_word_with_tracked_changes():
    export = Editing("a.txt", "Obtain it.").replace("Obtain", "Get").export(author="Editor")
    assert export.name == "a.docx"
    assert [kind for kind, *_ in revisions(export.data)] == ["del", "ins"]


def test_only_word_can_hold_tracked_changes():
    with pytest.raises(InputError, match="Only a Word file"):
        Editing("a.md", "Obtain it.").export(author="Editor", format="md")


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_libreoffice_reads_the_tracked_changes(tmp_path):
    editing = Editing("a.txt", "Please purchase a permit. Then go.").replace("purchase", "buy")
    (tmp_path / "a.docx").write_bytes(editing.split_after("permit.").export(author="Editor").data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "fodt", "a.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    converted = (tmp_path / "a.fodt").read_text(encoding="utf-8")
    changes = re.findall(r"<text:(insertion|deletion)>.*?<dc:creator>(.*?)<", converted, re.S)
    assert sorted(changes) == [("deletion", "Editor"), *[("insertion", "Editor")] * 2]
