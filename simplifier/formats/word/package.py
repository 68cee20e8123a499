"""The archive of XML parts that a Word file is."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from urllib.parse import unquote

from lxml import etree

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.word.nodes import Node, children, name

_BROKEN_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)
_DECLARATION = b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\r\n'


def damaged() -> InputError:
    return InputError(
        "This Word file is damaged. Open it in Word, let Word repair it, save it and try again."
    )


@dataclass(frozen=True, slots=True)
class Relation:
    """``kind`` is the last word of its type. ``target`` names a part, or is a link's address."""

    kind: str
    target: str


class Package:
    def __init__(self, data: bytes) -> None:
        limits.check_count(data.count(b"PK\x01\x02"), limits.MAX_ARCHIVE_ENTRIES, "packed files")
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            self._check()
        except InputError:
            raise
        except (*_BROKEN_ARCHIVE, OverflowError):
            raise damaged() from None
        self._entries = {entry.filename.lower(): entry for entry in self._archive.infolist()}
        self._roots: dict[str, Node] = {}
        self._nodes = 0

    def _check(self) -> None:
        entries = self._archive.infolist()
        limits.check_unpacked(sum(entry.file_size for entry in entries))
        for entry in entries:
            if entry.flag_bits & 1:
                raise InputError("This archive is encrypted. Remove its password and try again.")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise damaged()
        # Damage that would stop an export has to be found before anyone edits.
        if self._archive.testzip() is not None:
            raise damaged()

    def _read(self, entry: zipfile.ZipInfo) -> bytes:
        with self._archive.open(entry) as stream:
            # With a size given, no more is unpacked than the entry declares.
            return stream.read(entry.file_size)

    def main_part(self) -> str:
        parts = self.parts("", "officeDocument")
        if parts and name(self.xml(parts[0])) == "document":
            return parts[0]
        if not parts and any(entry.startswith("word/") for entry in self._entries):
            raise damaged()
        raise InputError(
            "This archive is not a Word document. Unpack it, or save it as a .docx file, "
            "and try again."
        )

    def relations(self, part: str) -> dict[str, Relation]:
        folder, file = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        relations = {}
        for node in children(self.xml(listing)) if listing in self._entries else ():
            target = node.get("Target", "")
            if node.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, unquote(target)))
                target = target.lstrip("/").lower()
            kind = node.get("Type", "").rpartition("/")[2]
            relations[node.get("Id", "")] = Relation(kind, target)
        return relations

    def parts(self, part: str, kind: str) -> list[str]:
        """The parts of one kind that a part refers to."""
        targets = {r.target for r in self.relations(part).values() if r.kind == kind}
        return sorted(targets & self._entries.keys(), key=lambda target: (len(target), target))

    def xml(self, part: str) -> Node:
        if part not in self._roots:
            self._roots[part] = self._parse(self._read(self._entries[part]))
        return self._roots[part]

    @property
    def roots(self) -> Collection[Node]:
        return self._roots.values()

    def _parse(self, data: bytes) -> Node:
        self._nodes += data.count(b"<") - data.count(b"</") + data.count(b"=")
        limits.check_count(self._nodes, limits.MAX_XML_NODES, "XML elements and attributes")
        limits.check_count(data.count(b"</w:p>"), limits.MAX_BLOCKS, "paragraphs")
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        try:
            root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            if "depth" in str(error):
                limits.check_depth(limits.MAX_DEPTH + 1)
            raise damaged() from None
        if root.getroottree().docinfo.doctype:
            raise damaged()
        return root

    def save(self, changed: Collection[str]) -> bytes:
        """The archive with those parts written again, and every other as it was."""
        written = {self._entries[part]: self._roots[part].getroottree() for part in changed}
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w") as archive:
            archive.comment = self._archive.comment
            for entry in self._entries.values():
                if entry in written:
                    xml = etree.tostring(written[entry], encoding="utf-8", xml_declaration=False)
                    archive.writestr(copy(entry), _DECLARATION + xml)
                else:
                    archive.writestr(copy(entry), self._read(entry))
        return out.getvalue()
