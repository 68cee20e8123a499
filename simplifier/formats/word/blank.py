"""A new Word file, for a document that came in another format."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from simplifier.formats.blocks import OBJECT, Block, Protected, Style, printable, styles_of
from simplifier.formats.numbering import numberings
from simplifier.formats.word.atoms import Atom, Link, Paragraph
from simplifier.formats.word.fields import link_field
from simplifier.formats.word.grids import add_table
from simplifier.formats.word.nodes import Node, add, name
from simplifier.formats.word.package import Package
from simplifier.formats.word.parts import MEDIA_TYPE, OPEN_XML, fragment
from simplifier.formats.word.properties import (
    emphasis_in,
    properties_of,
    set_emphasis,
    set_property,
)
from simplifier.formats.word.restyling import Restyler
from simplifier.formats.word.run_editor import new_run
from simplifier.formats.word.styles import Styles

_EMPTY = {
    "[Content_Types].xml": (
        f'<Types xmlns="{OPEN_XML}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Default Extension="xml" ContentType="application/xml"/>'
        f'<Override PartName="/word/document.xml" ContentType="{MEDIA_TYPE}.document.main+xml"/>'
        "</Types>"
    ),
    "_rels/.rels": (
        f'<Relationships xmlns="{OPEN_XML}/package/2006/relationships">'
        '<Relationship Id="rId1" Target="word/document.xml" '
        f'Type="{OPEN_XML}/officeDocument/2006/relationships/officeDocument"/></Relationships>'
    ),
    "word/document.xml": f'<w:document xmlns:w="{OPEN_XML}/wordprocessingml/2006/main"/>',
}
_DEFAULTS = {
    "styles": (
        '<style type="paragraph" default="1" styleId="Normal"><name val="Normal"/><qFormat/>'
        '<pPr><spacing after="160"/></pPr>'
        '<rPr><rFonts ascii="Calibri" hAnsi="Calibri"/><sz val="22"/></rPr></style>'
    ),
    "settings": (
        '<compat><compatSetting name="compatibilityMode" '
        'uri="http://schemas.microsoft.com/office/word" val="15"/></compat>'
    ),
}
_SEPARATORS = {"-1": "separator", "0": "continuationSeparator"}


class NewDocument:
    """``found`` has a paragraph for each block, as if the file had been read."""

    def __init__(self, blocks: Sequence[Block]) -> None:
        self.package = package = Package(_empty_archive())
        for kind, xml in _DEFAULTS.items():
            root = package.edit_related(kind)
            root.append(fragment(root, xml))
        self.styles = Styles(package)
        self._made: dict[str, Paragraph] = {}
        self._notes = defaultdict(list)
        for block in blocks:
            if block.part == "footnote":
                self._notes[block.note].append(block)
        body = add(package.edit(package.main), "body")
        self._fill(body, (b for b in blocks if b.part != "footnote"))
        self._fill(body, [b for b in blocks if b.id not in self._made])  # Uncited notes.
        add(body, "sectPr")

        self.found = [self._made[block.id] for block in blocks]
        restyler = Restyler((), self.styles, None)
        for paragraph, numbering in zip(self.found, numberings(blocks), strict=True):
            restyler.restyle(paragraph, numbering)

    def _fill(self, container: Node, blocks: Iterable[Block], depth: int = 0) -> None:
        for table, group in groupby(blocks, lambda b: [c.table for c in b.cells[depth:][:1]]):
            if not table:
                for block in group:
                    self._paragraph(add(container, "p"), block)
                continue
            cells = {c: list(inside) for c, inside in groupby(group, lambda b: b.cells[depth])}
            for cell, node in add_table(container, list(cells)).items():
                self._fill(node, cells[cell], depth + 1)
            add(container, "p")

    def _paragraph(self, node: Node, block: Block) -> None:
        in_note = next(node.iterancestors("{*}footnote"), None) is not None
        part = self.package.parts(self.package.main, "footnotes")[0] if in_note else None
        if style := "Source Code" if block.kind == "code" else "footnote text" if in_note else "":
            set_property(properties_of(node), "pStyle", self.styles.built_in(style))
        if block.kind == "paragraph" and block.level:
            indent = set_property(properties_of(node), "ind")
            indent.attrib.update(fragment(node, f'<ind left="{720 * block.level}"/>').attrib)
        self._made[block.id] = made = Paragraph(block, (), node, part or self.package.main)
        objects, atoms = iter(block.objects), []
        characters = zip(block.text, styles_of(block), strict=True)
        for links, linked in groupby(characters, lambda c: [h for k, h in c[1] if k == "link"]):
            runs = link_field(node, links[0]) if links else []
            link = Link(links[0], runs[0][0], runs[-1][0], [r[0] for r in runs]) if runs else None
            node.extend(runs[:-1])
            for style_, letters in groupby(linked, lambda c: c[1]):
                for text in filter(None, re.split(f"({OBJECT})", "".join(c for c, _ in letters))):
                    item = next(objects) if text == OBJECT else None
                    atoms += self._run(node, text, item, style_, link)
            node.extend(runs[-1:])
        made.atoms = atoms

    def _run(
        self, paragraph: Node, text: str, item: Protected | None, style: Style, link: Link | None
    ) -> list[Atom]:
        look = "Verbatim Char" if item and item.kind == "code" else "Hyperlink" if link else ""
        if item and self._starts_note(item, paragraph):
            run, look = add(paragraph, "r"), "footnote reference"
            add(run, "footnoteReference", id=self._note(self._notes.pop(item.label)))
        else:
            run, atoms = new_run(paragraph, printable(item.as_text) or " " if item else text)
            paragraph.append(run)
        if item:
            atoms = [Atom(OBJECT, run[0], run[-1], protected=item)]
        if look:
            set_property(properties_of(run), "rStyle", self.styles.built_in(look))
        if emphasis := emphasis_in(style):
            set_emphasis(run, emphasis, set(), self.styles)
        return [replace(atom, style=style, link=link) for atom in atoms]

    def _starts_note(self, item: Protected, paragraph: Node) -> bool:
        """Word cites a note once, and never from another note. Any other citation is text."""
        blocks = self._notes.get(item.label) if item.kind == "note" else None
        in_body = name(paragraph.getroottree().getroot()) == "document"
        return bool(blocks and in_body and blocks[0].id not in self._made)

    def _note(self, blocks: Sequence[Block]) -> str:
        root = self.package.edit_related("footnotes")
        for key, kind in _SEPARATORS.items() if not len(root) else ():
            add(add(add(add(root, "footnote", type=kind, id=key), "p"), "r"), kind)
        key = str(len(root) - 1)
        self._fill(note := add(root, "footnote", id=key), blocks)
        first = next(note.iter("{*}p"))
        run = add(first, "r")
        set_property(properties_of(run), "rStyle", self.styles.built_in("footnote reference"))
        add(run, "footnoteRef")
        first[1:1] = [run, new_run(first, " ")[0]]
        return key


def _empty_archive() -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for path, xml in _EMPTY.items():
            archive.writestr(zipfile.ZipInfo(path), xml, zipfile.ZIP_DEFLATED)
    return out.getvalue()
