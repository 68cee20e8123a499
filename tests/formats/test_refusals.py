"""A file that cannot be used gets a message that names the cause."""

import io
import struct
import zipfile
import zlib

import pytest

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.files import read, write
from tests.formats.samples import PDF, WORD, archive, docx, paragraph, pdf, unpack

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)
ENCRYPTION = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"
SPANISH = "El solicitante debe presentar los documentos en la oficina para que se revise su caso."
TOO_MANY = limits.MAX_BLOCKS + 1
TOO_MANY_WORDS = "word " * (limits.MAX_WORDS + 1)


def declaring(size):
    """A Word file whose last entry claims to unpack to that size."""
    at = WORD.rindex(b"PK\x01\x02") + 24
    return WORD[:at] + struct.pack("<I", size) + WORD[at + 4 :]


def with_entity():
    parts = unpack(docx(paragraph("Say &a;")))
    parts["word/document.xml"] = b'<!DOCTYPE d [<!ENTITY a "b">]>' + parts["word/document.xml"]
    return archive(parts)


def open_document():
    with zipfile.ZipFile(out := io.BytesIO(), "w") as packed:
        packed.writestr("mimetype", "application/vnd.oasis.opendocument.text")
    return out.getvalue()


REFUSED = {
    "empty": ("a.txt", lambda: b"", "is empty"),
    "blank": ("a.txt", lambda: b" \r\n\t", "no text"),
    "only code": ("a.md", lambda: b"```\ncode\n```", "no text"),
    "blank Word file": ("a.docx", lambda: docx(paragraph()), "no text"),
    "image": (
        "a.txt",
        lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)),
        "binary",
    ),
    "compressed": ("a.md", lambda: zlib.compress(WORD).replace(b"\x00", b""), "binary"),
    "broken UTF-8": ("a.txt", lambda: "é é\n”".encode() + b"\xc3 ", "Line 2 has a character"),
    "Spanish": ("a.txt", SPANISH.encode, "English"),
    "unknown kind": ("a.xyz", lambda: b"Some text.", r"end in \.xyz"),
    "old Word file": ("a.docx", lambda: COMPOUND_FILE, r"old Office file.*save it as a \.docx"),
    "OpenDocument": ("a.docx", open_document, r"OpenDocument.*save it as a \.docx"),
    "Pages": ("a.pages", lambda: archive({"Index/Document.iwa": ""}), "Apple Pages.*Word"),
    "rich text": ("a.doc", lambda: b"{\\rtf1 Text}", "Rich Text"),
    "encrypted Word file": (
        "a.docx",
        lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"),
        "remove the password",
    ),
    "truncated Word file": ("a.docx", lambda: WORD[:-200], "damaged"),
    "broken XML": ("a.docx", lambda: docx("<w:p>"), "damaged"),
    "XML entities": ("a.docx", with_entity, "damaged"),
    "text named as Word": ("a.docx", lambda: b"Some text.", r"not really a \.docx"),
    "other archive": ("a.docx", lambda: archive({"a.txt": "Text."}), "not a Word document"),
    "archive bomb": ("a.docx", lambda: declaring(2**31), "unpacks to more than the limit"),
    "understated size": ("a.docx", lambda: declaring(10), "damaged"),
    "many entries": ("a.docx", lambda: archive(dict.fromkeys(map(str, range(5001)), "")), "5,000"),
    "scanned PDF": ("a.pdf", lambda: pdf([b"0 0 500 800 re f"]), "scanned.*OCR"),
    "encrypted PDF": ("a.pdf", lambda: pdf([["Text."]], ENCRYPTION), "password"),
    "damaged PDF": ("a.pdf", lambda: PDF[:60], "damaged"),
    "many pages": ("a.pdf", lambda: pdf([[]] * (limits.MAX_PAGES + 1)), "2,000 pages"),
    "many bytes": ("a.txt", lambda: bytes(limits.MAX_BYTES + 1), "50 MB"),
    "many bytes of Markdown": ("a.md", lambda: b"word " * 4_000_000, "16 MB"),
    "many words": ("a.txt", TOO_MANY_WORDS.encode, "300,000 words"),
    "many words in Markdown": ("a.md", TOO_MANY_WORDS.encode, "300,000 words"),
    "many words in HTML": ("a.html", TOO_MANY_WORDS.encode, "300,000 words"),
    "many words in Word": ("a.docx", lambda: docx(paragraph(TOO_MANY_WORDS)), "300,000 words"),
    "much source": ("a.md", lambda: b"a " * (limits.MAX_SOURCE_WORDS + 1), "markup included"),
    "many characters": ("a.txt", lambda: b"a" * (limits.MAX_CHARACTERS + 1), "characters"),
    "many paragraphs in Markdown": ("a.md", lambda: b"Yes.\r\n\r\n" * TOO_MANY, "paragraphs"),
    "many paragraphs in HTML": ("a.html", lambda: b"<P>Yes." * TOO_MANY, "paragraphs"),
    "many paragraphs in Word": ("a.docx", lambda: docx(paragraph("A") * TOO_MANY), "paragraphs"),
    "many tags": ("a.html", lambda: b"<br>" * (limits.MAX_MARKUP + 1), "500,000 tags"),
    "many elements": ("a.docx", lambda: docx("<a/>" * limits.MAX_XML_NODES), "XML elements"),
    "deep quotations": ("a.md", lambda: b">" * 5000 + b" Text.", "nested too deeply"),
    "deep blocks": ("a.html", lambda: b"<div>" * 5000, "nested too deeply"),
    "deep XML": ("a.docx", lambda: docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "nested too deeply"),
}


@pytest.mark.parametrize(("name", "make", "message"), REFUSED.values(), ids=REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(name, make, message):
    with pytest.raises(InputError, match=message):
        read(name, make())


@pytest.mark.parametrize("name", ["NOTES.TXT", "README", "Notes v1.2", "Letter to Dr. Oak"])
def test_text_is_read_whatever_the_case_or_absence_of_its_suffix(name):
    assert read(name, b"Some text.").format == "txt"


def test_the_content_outranks_a_wrong_suffix():
    assert read("a.doc", WORD).format == "docx"
    assert write("a.txt", WORD, []).name == "a.docx"


def test_an_export_format_that_is_not_offered_is_refused():
    with pytest.raises(InputError, match=r"as \.md or \.txt or \.docx only"):
        write("a.md", b"Some text.", [], format="pdf")


def test_embedded_images_and_code_do_not_count_as_text():
    image = b"![A map](data:image/png;base64," + b"A" * limits.MAX_SOURCE_BYTES + b")"
    code = b"```\n" + TOO_MANY_WORDS.encode() + b"\n```"
    assert len(read("a.md", b"\n\n".join([b"See this.", code, image])).blocks) == 3


def test_a_limit_does_not_stop_an_export():
    data = ("<p>" + TOO_MANY_WORDS).encode()
    assert write("a.html", data, []).data == data
