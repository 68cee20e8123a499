"""Read a file into blocks, and write it back with its edits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from pathlib import PurePath

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.blocks import OBJECT, Block
from simplifier.formats.comments import Discussion
from simplifier.formats.composition import Composition, apply_operations
from simplifier.formats.detection import SUFFIXES, Format, detect
from simplifier.formats.encoding import decode, encoding_of
from simplifier.formats.markup.html import html_encoding, read_html
from simplifier.formats.markup.html_export import write_html
from simplifier.formats.markup.markdown import read_markdown
from simplifier.formats.markup.markdown_export import write_markdown
from simplifier.formats.markup.size import check_length, without_embedded
from simplifier.formats.markup.text import read_text, write_text
from simplifier.formats.notices import language_notices, object_notices
from simplifier.formats.operations import Operation
from simplifier.formats.pdf.document import PdfSource
from simplifier.formats.plain import as_text
from simplifier.formats.source import ProseSource, Source, place_blocks
from simplifier.formats.stored import as_stored, with_stored_ids
from simplifier.formats.word.document import WordSource
from simplifier.formats.word.export import write_word
from simplifier.text.language import check_english

__all__ = ["EXPORTS", "SUFFIXES", "Export", "Format", "Reading", "read", "write"]

EXPORTS: dict[str, tuple[Format, ...]] = {
    "txt": ("txt", "docx"),
    "md": ("md", "txt", "docx"),
    "html": ("html", "txt", "docx"),
    "docx": ("docx", "txt"),
    "pdf": ("docx", "txt"),
}
"""What each format can be written as, the default first."""

_TEXT_FORMATS = {
    "txt": (read_text, write_text),
    "md": (read_markdown, write_markdown),
    "html": (read_html, write_html),
}
_MEDIA_TYPES = {
    "txt": "text/plain",
    "md": "text/markdown",
    "html": "text/html",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}


class Reading:
    """A file's blocks, with ``notices`` that tell the user what in it was not analysed."""

    def __init__(self, format: Format, source: Source, encoding: str) -> None:
        self.format = format
        self.encoding = encoding
        self._source = source
        self._places = {place.block.id: place for place in place_blocks(source.paragraphs)}
        self.blocks = tuple(place.block for place in self._places.values())
        placed = list(self._places.values())
        self.threads = source.threads(placed) if isinstance(source, WordSource) else []
        self.notices = (
            *source.notices,
            *object_notices(self.blocks),
            *language_notices(self.blocks),
        )

    @property
    def text(self) -> str:
        """The decoded file; for Word and PDF, the prose with a blank line between paragraphs."""
        return self._source.text

    def offset(self, block: str, offset: int) -> int:
        """Where in ``text`` an offset in a block's prose falls."""
        place = self._places[block]
        return self._source.offset(place.paragraph, place.start + offset)

    def locate(self, block: str, offset: int) -> tuple[int, int]:
        """Line and column, from 1. Word has paragraphs in place of lines, and PDF has pages."""
        place = self._places[block]
        return self._source.locate(place.paragraph, place.start + offset)


@dataclass(frozen=True, slots=True)
class Export:
    name: str
    data: bytes
    media_type: str


def read(name: str, data: bytes) -> Reading:
    """Raise ``InputError``, saying what to do, if the file cannot be used."""
    format = detect(name, data)
    encoding = ""
    if format in _TEXT_FORMATS:
        source = without_embedded(data)
        encoding = _encoding(format, source)
        check_length(format, source.decode(encoding, "ignore"))
    reading = Reading(format, _open(format, data, encoding), encoding)
    prose = "\n".join(b.text for b in reading.blocks if b.text.replace(OBJECT, "").strip())
    if not prose:
        raise InputError("The file has no text to simplify. Check that it is the right file.")
    check_english(prose)
    return reading


@limits.lifted()
def write(
    name: str,
    data: bytes,
    operations: Iterable[Operation],
    *,
    format: str | None = None,
    author: str | None = None,
    blocks: Sequence[Block] = (),
    encoding: str = "",
    discussion: Discussion | None = None,
    zone: tzinfo = UTC,
) -> Export:
    """Return the file after all the operations made since it was read, in order.

    With an ``author``, they are written as Word's tracked changes under that name. Give the
    ``blocks`` and the ``encoding`` that were stored, since a later release may read it otherwise.
    A Word file also gets the ``discussion``, and shows its times in ``zone``.
    """
    original = detect(name, data)
    target = choose_export(original, format, tracked=author is not None)
    source: Source
    if original in _TEXT_FORMATS:
        decoded, (reader, writer) = (
            decode(data, encoding or _encoding(original, data)),
            _TEXT_FORMATS[original],
        )
        markup = reader(decoded.text, decoded.newline)
        source = markup = as_stored(markup, blocks, decoded.newline) if blocks else markup
    else:
        source = (
            ProseSource(blocks, ()) if blocks and original == "pdf" else _open(original, data, "")
        )
    placed = place_blocks(source.paragraphs)
    if blocks and original == "docx":
        placed = with_stored_ids(placed, blocks)
    if target == "txt" != original:
        edited = apply_operations([place.block for place in placed], operations)
        data = as_text(edited, {place.block.id for place in placed if place.start}).encode()
    else:
        composition = Composition(source.paragraphs, placed, operations)
        if target == "docx":
            data = write_word(source, composition, author, discussion, zone)
        elif composition.patches:
            data = writer(markup, composition, decoded)
    path = PurePath(name)
    keeps_name = target == original and SUFFIXES.get(path.suffix.lower(), target) == target
    return Export(path.name if keeps_name else f"{path.stem}.{target}", data, _MEDIA_TYPES[target])


def choose_export(original: Format, wanted: str | None, tracked: bool) -> Format:
    allowed = EXPORTS[original]
    if tracked and wanted not in (None, "docx"):
        raise InputError("Only a Word file can hold tracked changes. Export it as one.")
    for format in allowed:
        if format == (wanted or ("docx" if tracked else allowed[0])):
            return format
    raise InputError(f"A .{original} file can be exported as .{' or .'.join(allowed)} only.")


def _encoding(format: Format, data: bytes) -> str:
    if format == "html":  # If it is ASCII, new characters are written as references.
        return html_encoding(data)
    return encoding_of(data).replace("ascii", "utf-8")


def _open(format: Format, data: bytes, encoding: str) -> Source:
    if format in _TEXT_FORMATS:
        decoded = decode(data, encoding)
        return _TEXT_FORMATS[format][0](decoded.text, decoded.newline)
    return WordSource(data) if format == "docx" else PdfSource(data)
