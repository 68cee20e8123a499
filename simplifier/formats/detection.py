"""Tell what kind of file this is: by its first bytes if they say, and else by its name."""

from pathlib import PurePath
from typing import Literal

from simplifier.errors import InputError
from simplifier.formats import limits

Format = Literal["txt", "md", "html", "docx", "pdf"]

SUFFIXES: dict[str, Format] = {
    ".txt": "txt",
    ".text": "txt",
    ".md": "md",
    ".markdown": "md",
    ".mdx": "md",
    ".html": "html",
    ".htm": "html",
    ".docx": "docx",
    ".pdf": "pdf",
}

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument"
_OTHER_PROGRAMS = {
    ".epub": "an EPUB book",
    ".pages": "an Apple Pages file",
    ".pptx": "a PowerPoint presentation",
    ".xlsx": "an Excel workbook",
}
_SAVE_AS_DOCX = "Open it in Word or LibreOffice, save it as a .docx file and try again."


def detect(name: str, data: bytes) -> Format:
    limits.check_size(len(data))
    if not data:
        raise InputError("The file is empty. Check that it was saved, and try again.")
    suffix = PurePath(name).suffix.lower()
    zipped = data.startswith(b"PK\x03\x04")
    if (zipped and _OPEN_DOCUMENT in data[:100]) or (suffix in (".odt", ".fodt") and not zipped):
        raise InputError(f"This is an OpenDocument file, such as an .odt. {_SAVE_AS_DOCX}")
    if zipped and suffix in _OTHER_PROGRAMS and b"word/" not in data:
        raise InputError(
            f"This is {_OTHER_PROGRAMS[suffix]}. Export it as a Word (.docx) or PDF file, "
            "and try that."
        )
    if zipped:
        return "docx"
    if data.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        return "pdf"
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise InputError(
            "This Word file is encrypted with a password. Open it in Word, remove the password "
            "under File, Info, Protect Document, and try again."
        )
    if data.startswith(b"{\\rtf"):
        raise InputError(f"This is a Rich Text file. {_SAVE_AS_DOCX}")
    if data.startswith(_COMPOUND_FILE) or suffix == ".doc":
        raise InputError(f"This is an old Office file, such as a .doc. {_SAVE_AS_DOCX}")
    # What follows the dot in "Notes v1.2" or "Mr. Lee" is no suffix.
    if suffix not in SUFFIXES and suffix[1:].isalnum() and not suffix[1:].isdigit():
        raise InputError(
            f"Files that end in {suffix} cannot be read. "
            "Use Word (.docx), PDF, plain text (.txt), Markdown (.md) or HTML."
        )
    format = SUFFIXES.get(suffix, "txt")
    if format in ("docx", "pdf"):
        raise InputError(
            f"The file is damaged, or is not really a {suffix} file. "
            "Save it again from the program that made it."
        )
    return format
