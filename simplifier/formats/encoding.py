"""Bytes to text and back.

The choice of encoding follows fixed rules and no statistics, because stored offsets depend on it.
"""

import codecs
import re
from dataclasses import dataclass

from simplifier.errors import InputError

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_SAMPLE = 65_536


@dataclass(frozen=True, slots=True)
class Decoded:
    """A file's text, without its byte order mark and with its line ends as they are."""

    text: str
    encoding: str
    bom: bytes = b""

    @property
    def newline(self) -> str:
        found = re.search(r"\r\n?|\n", self.text)
        return found.group() if found else "\n"

    def encode(self, text: str, errors: str = "strict") -> bytes:
        """Save a text as this one was saved, or as marked UTF-8 if that cannot hold it."""
        try:
            return self.bom + text.encode(self.encoding, errors)
        except UnicodeEncodeError:
            return text.encode("utf-8-sig")


def decode(data: bytes, legacy: str = "cp1252") -> Decoded:
    """Read UTF-8, UTF-16 or UTF-32, or else the ``legacy`` encoding."""
    bom = next(filter(data.startswith, _BYTE_ORDER_MARKS), b"")
    encoding = _BYTE_ORDER_MARKS.get(bom) or _unmarked_encoding(data, legacy)
    body = data[len(bom) :]
    readable = body.decode(encoding, "replace")
    sample = readable[:_SAMPLE]
    if "\x00" in readable or len(_CONTROL.findall(sample)) > 1 + len(sample) / 100:
        raise InputError(
            "This seems to be a binary file: it has NUL or other control characters. "
            "Save it as a text file and try again."
        )
    try:
        return Decoded(body.decode(encoding) if "\ufffd" in readable else readable, encoding, bom)
    except UnicodeDecodeError as error:
        line = body[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"Line {line} has a character that is damaged or in an unknown encoding. "
            "Save the file as UTF-8 and try again."
        ) from None


def _unmarked_encoding(data: bytes, legacy: str) -> str:
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    invalid, valid = len(data), 0
    pieces = (data[at : at + _SAMPLE] for at in range(0, len(data), _SAMPLE))
    for readable in codecs.iterdecode(pieces, "utf-8", "ignore"):
        invalid -= len(readable.encode())
        valid += len(readable) - len(readable.encode("ascii", "ignore"))
    # UTF-8 with a few broken bytes is reported as damaged, not read as mojibake.
    return "utf-8" if valid >= invalid else legacy
