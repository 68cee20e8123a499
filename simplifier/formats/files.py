"""Read a file into blocks, and write it back with its edits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, tzinfo
from itertools import islice
from pathlib import PurePath
from textwrap import wrap

from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT, Block
from simplifier.formats.comments import Discussion
from simplifier.formats.composition import Composition, apply_operations
from simplifier.formats.detection import SUFFIXES, Format, detect
from simplifier.formats.encoding import decode, encoding_of
from simplifier.formats.markup.html import HtmlSource, html_encoding
from simplifier.formats.markup.markdown_export import MarkdownSource
from simplifier.formats.markup.text import TextSource
from simplifier.formats.operations import Operation
from simplifier.formats.pdf.document import PdfSource
from simplifier.formats.plain import as_text
from simplifier.formats.source import ProseSource, Source, place_blocks
from simplifier.formats.word.document import WordSource
from simplifier.formats.word.export import write_word
from simplifier.text.language import check_english, is_foreign

__all__ = ["EXPORTS", "SUFFIXES", "VERSION", "Export", "Format", "Reading", "read", "write"]

VERSION = 1
"""Stored operations name blocks and offsets, so a file must be read the same way for ever.

A reader that would give other blocks needs a new version, beside the old one.
"""

EXPORTS: dict[str, tuple[Format, ...]] = {
    "txt": ("txt", "docx"),
    "md": ("md", "txt", "docx"),
    "html": ("html", "txt", "docx"),
    "docx": ("docx", "txt"),
    "pdf": ("docx", "txt"),
}
"""What each format can be written as, the default first."""

_MEDIA_TYPES = {
    "txt": "text/plain",
    "md": "text/markdown",
    "html": "text/html",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}
_PARAGRAPHS_NAMED = 3
_NOT_PROSE = {
    "code": ("piece of code", "pieces of code"),
    "image": ("image", "images"),
    "field": ("field", "fields"),
    "math": ("equation", "equations"),
    "other": ("embedded object", "embedded objects"),
}


class Reading:
    """A file's blocks, with ``notices`` that tell the user what in it was not analysed."""

    def __init__(self, format: Format, source: Source, encoding: str) -> None:
        self.format = format
        self.encoding = encoding
        self.version = VERSION
        self._source = source
        self._places = {place.block.id: place for place in place_blocks(source.paragraphs)}
        self.blocks = tuple(place.block for place in self._places.values())
        placed = list(self._places.values())
        self.threads = source.threads(placed) if isinstance(source, WordSource) else []
        self.notices = (
            *source.notices,
            *_object_notices(self.blocks),
            *_language_notices(self.blocks),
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
    encoding = _encoding(format, data)
    reading = Reading(format, _open(format, data, encoding), encoding)
    prose = "\n".join(b.text for b in reading.blocks if b.text.replace(OBJECT, "").strip())
    if not prose:
        raise InputError("The file has no text to simplify. Check that it is the right file.")
    check_english(prose)
    return reading


def write(
    name: str,
    data: bytes,
    operations: Iterable[Operation],
    *,
    format: str | None = None,
    author: str | None = None,
    version: int = VERSION,
    blocks: Sequence[Block] = (),
    encoding: str = "",
    discussion: Discussion | None = None,
    zone: tzinfo = UTC,
) -> Export:
    """Return the file after all the operations made since it was read, in order.

    With an ``author``, they are written as Word's tracked changes under that name. Given the
    ``blocks`` that were read from a PDF, it is not read again: a later PDFium may differ.
    A Word file also gets the ``discussion``, and shows its times in ``zone``.
    """
    if version != VERSION:
        raise InputError("This document was saved by a newer Simplifier. Upgrade to export it.")
    original = detect(name, data)
    target = choose_export(original, format, tracked=author is not None)
    encoding = encoding or _encoding(original, data)
    stored = blocks and original == "pdf"
    source = ProseSource(blocks, ()) if stored else _open(original, data, encoding)
    placed = place_blocks(source.paragraphs)
    if target == "txt" != original:
        edited = apply_operations([place.block for place in placed], operations)
        data = as_text(edited, {place.block.id for place in placed if place.start}).encode()
    else:
        composition = Composition(source.paragraphs, placed, operations)
        if target == "docx":
            data = write_word(source, composition, author, discussion, zone)
        elif composition.patches and not isinstance(source, ProseSource):
            data = source.patched(composition.patches)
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
    if format in ("docx", "pdf"):
        return ""
    if format == "html":  # If it is ASCII, new characters are written as references.
        return html_encoding(data)
    return encoding_of(data).replace("ascii", "utf-8")


def _open(
    format: Format, data: bytes, encoding: str
) -> TextSource | MarkdownSource | HtmlSource | ProseSource:
    match format:
        case "txt":
            return TextSource(decode(data, encoding))
        case "md":
            return MarkdownSource(decode(data, encoding))
        case "html":
            return HtmlSource(decode(data, encoding))
        case "docx":
            return WordSource(data)
        case "pdf":
            return PdfSource(data)


def _object_notices(blocks: Sequence[Block]) -> list[str]:
    counts = Counter(str(item.kind) for block in blocks for item in block.objects)
    found = [
        f"{counts[kind]:,} {names[counts[kind] > 1]}"
        for kind, names in _NOT_PROSE.items()
        if counts[kind]
    ]
    return [f"Kept, but not analysed: {', '.join(found)}."] if found else []


def _language_notices(blocks: Sequence[Block]) -> list[str]:
    foreign = [block.text for block in blocks if is_foreign(block.text)]
    starts = (wrap(text.replace(OBJECT, " ")[:200], 30) for text in foreign)
    named = ", ".join(f"“{start[0].rstrip('.,')}…”" for start in islice(starts, _PARAGRAPHS_NAMED))
    if len(foreign) > _PARAGRAPHS_NAMED:
        named += f" and {len(foreign) - _PARAGRAPHS_NAMED:,} more"
    return [f"Paragraphs in another language were not analysed: {named}."] if foreign else []
