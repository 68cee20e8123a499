import io
import zipfile

import pytest

from editor.exports import file_name
from simplifier.formats.files import read, write


def word_file(text):
    return write("text.txt", text.encode(), [], format="docx").data


def body(data):
    return zipfile.ZipFile(io.BytesIO(data)).read("word/document.xml").decode()


def test_only_the_edits_change_in_the_uploaded_bytes(upload):
    original = "Please purchase a café\r\nticket.\r\n\r\n\r\nThank you.  \r\n".encode("utf-16")
    tab = upload(original)
    assert tab.export() == original
    tab.replace("purchase", "buy")
    assert tab.export() == original.decode("utf-16").replace("purchase", "buy").encode("utf-16")


def test_word_is_exported_clean_or_tracked_under_the_editors_name(upload, invite, teammate):
    teammate.name = "Sam <Lee>"
    teammate.save()
    tab = invite(upload(word_file("Please purchase a permit."), "permit.docx"), teammate)
    tab.replace("purchase", "buy")
    clean, tracked = tab.export(), tab.export(tracked="true")
    assert read("a.docx", clean).text == read("a.docx", tracked).text == "Please buy a permit."
    assert "purchase" not in body(clean)
    assert 'w:author="Sam &lt;Lee&gt;"' in body(tracked)
    assert ">purchase</w:delText>" in body(tracked)


def test_another_format_can_be_chosen_from_those_listed(upload):
    tab = upload(word_file("Please purchase a permit."), "permit.docx")
    assert tab.get()["exports"] == ["docx", "txt"]
    assert tab.export(**{"as": "txt"}).strip() == b"Please purchase a permit."
    assert tab.client.get(tab.url + "export/?as=md").status_code == 400


def test_the_download_is_named_after_the_title_and_is_never_shown_as_a_page(upload):
    tab = upload("<p>Bring your card.</p>", "page.html")
    tab.patch(title='Café "menu"')
    disposition = tab.client.get(tab.url + "export/")["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''Caf%C3%A9%20menu.html"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../a\\b", "a b.txt"),
        ("one\r\ntwo\u202e", "one two.txt"),
        ("notes.txt", "notes.txt"),
        ("CON", "document CON.txt"),
        ("...", "document.txt"),
        ("💊" * 200, "💊" * 50 + ".txt"),
    ],
)
def test_file_names_are_safe(title, name):
    assert file_name(title, ".txt") == name
