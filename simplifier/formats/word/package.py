"""The archive of XML parts that a Word file is."""

import io
import posixpath
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from lxml import etree

from simplifier.errors import InputError
from simplifier.formats import limits
from simplifier.formats.word.census import Census
from simplifier.formats.word.nodes import Node, children, name, remove
from simplifier.formats.word.parts import add_override, add_relation, new_listing, new_part

STORIES = ("footnotes", "endnotes", "header", "footer")
_TYPES = "[content_types].xml"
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
        self._data = data
        self._roots: dict[str, Node] = {}
        self._changed: set[str] = set()
        self._related: dict[str, Node] = {}
        self._census = Census()
        self.main = self._main_part()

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

    def _chunks(self, part: str) -> Iterator[bytes]:
        with self._archive.open(self._entries[part]) as stream:
            yield from iter(partial(stream.read, limits.MEGABYTE), b"")

    def _main_part(self) -> str:
        parts = self.parts("", "officeDocument")
        if not parts and any(entry.startswith("word/") for entry in self._entries):
            raise damaged()
        if parts:
            # Every limit is checked before any large part is held in memory.
            for part in (parts[0], *self.parts(parts[0], *STORIES)):
                self._census.count(part, self._chunks(part), prose=True)
            for part in self.parts(parts[0], "styles", "numbering", "comments"):
                self._census.count(part, self._chunks(part))
            if name(self.xml(parts[0])) == "document":
                return parts[0]
        raise InputError(
            "This archive is not a Word document. Unpack it, or save it as a .docx file, "
            "and try again."
        )

    def relations(self, part: str) -> dict[str, Relation]:
        folder, listing = posixpath.dirname(part), _listing(part)
        relations = {}
        for node in children(self.xml(listing)) if listing in self._entries else ():
            target = node.get("Target", "")
            if node.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, unquote(target)))
                target = target.lstrip("/").lower()
            kind = node.get("Type", "").rpartition("/")[2]
            relations[node.get("Id", "")] = Relation(kind, target)
        return relations

    def parts(self, part: str, *kinds: str) -> list[str]:
        """The parts of those kinds that a part refers to."""
        targets = {r.target for r in self.relations(part).values() if r.kind in kinds}
        return sorted(targets & self._entries.keys(), key=lambda target: (len(target), target))

    @property
    def stories(self) -> list[str]:
        """The parts that hold the document's paragraphs."""
        return [self.main, *self.parts(self.main, *STORIES)]

    def related(self, kind: str) -> Node | None:
        parts = self.parts(self.main, kind)
        return self.xml(parts[0]) if parts else None

    def xml(self, part: str) -> Node:
        if part not in self._roots:
            self._census.count(part, self._chunks(part))
            self._roots[part] = _parse(self._chunks(part))
        return self._roots[part]

    @property
    def roots(self) -> Collection[Node]:
        return self._roots.values()

    def edit(self, part: str) -> Node:
        """The same as ``xml``, for a part that ``save`` must write again."""
        self._changed.add(part)
        return self.xml(part)

    def edit_related(self, kind: str) -> Node:
        """One of the main part's own parts, which is added if the file has none."""
        if kind not in self._related:
            parts = self.parts(self.main, kind)
            self._related[kind] = self.edit(parts[0]) if parts else self._add_related(kind)
        return self._related[kind]

    def _add_related(self, kind: str) -> Node:
        folder, file = posixpath.dirname(self.main), f"{kind}.xml"
        while posixpath.join(folder, file).lower() in self._entries:
            file = f"new-{file}"
        root, relation_type = new_part(kind, self.xml(self.main))
        path = posixpath.join(folder, file)
        self._add(path, root)
        add_override(self._types(), path, kind)
        if (listing := _listing(self.main)) not in self._entries:
            self._add(listing, new_listing())
        add_relation(self.edit(listing), relation_type, file)
        return root

    def _types(self) -> Node:
        if _TYPES not in self._entries:
            raise damaged()
        return self.edit(_TYPES)

    def _add(self, path: str, root: Node) -> None:
        entry = self._entries[path.lower()] = zipfile.ZipInfo(path)
        entry.compress_type = zipfile.ZIP_DEFLATED
        self._roots[path.lower()] = root
        self._changed.add(path.lower())

    def drop_relations(self, part: str, keys: Collection[str]) -> None:
        """Forget links and images that were deleted, and the files that only they led to."""
        if not keys or _listing(part) not in self._entries:
            return
        before = self._reachable()
        for node in list(children(self.edit(_listing(part)))):
            if node.get("Id") in keys:
                remove(node)
        gone = before - self._reachable()
        for node in list(children(self._types())):
            if unquote(node.get("PartName", "")).lstrip("/").lower() in gone:
                remove(node)
        for lost in gone:
            del self._entries[lost]
            self._entries.pop(_listing(lost), None)

    def _reachable(self) -> set[str]:
        found: set[str] = set()
        pending = [""]
        while pending:
            targets = {relation.target for relation in self.relations(pending.pop()).values()}
            pending += (new := (targets & self._entries.keys()) - found)
            found |= new
        return found

    def save(self) -> bytes:
        """The archive with the edited parts written again, and every other as it was."""
        if not self._changed:
            return self._data
        out = io.BytesIO()
        with zipfile.ZipFile(out, "w") as archive:
            archive.comment = self._archive.comment
            for part, entry in self._entries.items():
                if part in self._changed:
                    tree = self._roots[part].getroottree()
                    xml = etree.tostring(tree, encoding="utf-8", xml_declaration=False)
                    archive.writestr(copy(entry), _DECLARATION + xml)
                else:
                    archive.writestr(copy(entry), b"".join(self._chunks(part)))
        return out.getvalue()


def _listing(part: str) -> str:
    folder, file = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def _parse(chunks: Iterable[bytes]) -> Node:
    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    try:
        for chunk in chunks:
            parser.feed(chunk)
        root: Node = parser.close()
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            limits.check_depth(limits.MAX_DEPTH + 1)
        raise damaged() from None
    if root.getroottree().docinfo.doctype:
        raise damaged()
    return root
