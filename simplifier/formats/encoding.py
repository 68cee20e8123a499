"""Bytes to text and back."""

import codecs
import re
from dataclasses import dataclass

import chardet

from simplifier.errors import InputError

_USUAL = ("ascii", "cp1252", "utf-8", "utf-8-sig")
_WIDE = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
"""With ``_USUAL``, what English is saved in. It has too few accents to tell other code pages by."""
_MARK = "\ufeff"


@dataclass(frozen=True, slots=True)
class Decoded:
    """A file's text, without its byte order ``mark`` and with its line ends as they are."""

    text: str
    encoding: str
    mark: str = ""

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n?|\n", self.text)
        return found.group() if found else "\n"

    def encode(self, text: str, errors: str = "strict") -> bytes:
        """Save a text as this one was saved, or as marked UTF-8 if that cannot hold it."""
        try:
            return (self.mark + text).encode(self.encoding, errors)
        except UnicodeEncodeError:
            return text.encode("utf-8-sig")


def encoding_of(data: bytes, declared: bool = False) -> str:
    """The codec that reads these bytes. If they have ``declared`` one, it may be any."""
    name = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=None if declared else _USUAL + _WIDE,
        prefer_superset=declared,
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    if name is None:
        raise InputError(
            "This seems to be a binary file: it has NUL or other control characters. "
            "Save it as a text file and try again."
        )
    if name in ("utf-16", "utf-32"):  # These would write the machine's byte order, not the file's.
        return name + ("-le" if data.startswith(codecs.BOM_LE) else "-be")
    return name.removesuffix("-sig")


def decode(data: bytes, encoding: str = "") -> Decoded:
    """Give the ``encoding`` that a file was first read with, to be sure of the same text."""
    encoding = encoding or encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"Line {line} has a character that is damaged or in an unknown encoding. "
            "Save the file as UTF-8 and try again."
        ) from None
    return Decoded(text.removeprefix(_MARK), encoding, _MARK * text.startswith(_MARK))
