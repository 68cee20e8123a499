"""Read what is inside Word's paragraphs, as it stands once every tracked change is accepted."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from simplifier.formats import limits
from simplifier.formats.blocks import OBJECT, ObjectKind, Protected, Style, as_prose
from simplifier.formats.word.atoms import Atom, Link
from simplifier.formats.word.fields import link_target, unclosed_fields
from simplifier.formats.word.nodes import Node, children, find, get, name
from simplifier.formats.word.package import Relation
from simplifier.formats.word.styles import Styles

WRAPPERS = ("ins", "moveTo", "sdt", "sdtContent", "smartTag", "customXml", "dir", "bdo")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DRAWN = ("drawing", "pict", "object", "AlternateContent")
_PROSE_FIELDS = ("HYPERLINK", "FORMTEXT")
_INVISIBLE_FIELDS = ("XE", "TC", "TA", "RD", "")


@dataclass(slots=True)
class Gathered:
    """What is met in the paragraphs of a document and read later, or not at all."""

    boxes: list[tuple[str, Node, Node | None]] = field(default_factory=list)
    notes: dict[str, dict[str, str]] = field(default_factory=dict)
    notices: set[str] = field(default_factory=set)
    tally: limits.Tally = field(default_factory=limits.Tally)


@dataclass(slots=True)
class _Field:
    first: Node
    instruction: str = ""
    showing: bool = False
    link: Link | None = None
    result: list[str] = field(default_factory=list)
    codes: list[Node] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return (self.instruction.split(maxsplit=1) or [""])[0].upper()


class RunReader:
    """Reads the paragraphs of one story in order, since a field may span several of them."""

    def __init__(
        self,
        part: str,
        story: Node,
        relations: Mapping[str, Relation],
        styles: Styles,
        gathered: Gathered,
    ) -> None:
        self._unclosed = unclosed_fields(story)
        self._part, self._relations, self._styles = part, relations, styles
        self._gathered = gathered
        self._fields: list[_Field] = []
        self._covering: _Field | None = None
        self._atoms: list[Atom] = []
        self._note = ""

    def read(self, paragraph: Node, note: str) -> tuple[list[Atom], bool]:
        """Return its atoms, and whether it is clear of fields that Word would write again."""
        self._atoms, self._note = [], note
        starts_clear = self._covering is None
        self._walk(paragraph, None)
        if covering := self._covering:
            if shown := "".join(covering.result):
                self._add(_object("field", shown, paragraph, paragraph))
            covering.result.clear()
        return self._atoms, starts_clear and covering is None

    def _walk(self, container: Node, link: Link | None) -> None:
        for node in children(container):
            kind = name(node)
            if kind == "r":
                self._run(node, link)
            elif kind in WRAPPERS:
                self._walk(node, link)
            elif kind == "hyperlink":
                self._walk(node, Link(self._address(node), node, node))
            elif kind == "fldSimple":
                self._begin(node, get(node, "instr"))
                self._separate()
                self._walk(node, link)
                self._end(node, frozenset(), link)
            elif kind in ("oMath", "oMathPara"):
                self._show(_object("math", _text(node) or "equation", node, node, link=link))
            elif kind == "AlternateContent":
                self._show(replace(self._drawing(node), link=link))

    def _run(self, run: Node, link: Link | None) -> None:
        style, nature = self._styles.run(run)
        for node in children(run):
            kind = name(node)
            if kind == "fldChar":
                self._field_character(node, style, link)
            elif kind == "instrText" and self._fields:
                self._fields[-1].instruction += node.text or ""
                self._fields[-1].codes.append(node)
            elif nature == "hidden":
                if kind == "t" and not self._covering:
                    self._gathered.notices.add("Hidden text was not analysed.")
            elif atom := self._atom(kind, node, nature):
                self._show(replace(atom, style=style, link=link))

    def _atom(self, kind: str, node: Node, nature: str) -> Atom | None:
        if kind == "t" and node.text:
            # Word shows a line end inside text as a space.
            prose = as_prose(node.text).replace("\n", " ")
            return (
                _object("code", prose, node, node) if nature == "code" else Atom(prose, node, node)
            )
        if kind == "br" and get(node, "type") in ("page", "column"):
            return _object("break", f"{get(node, 'type')} break", node, node)
        if kind in _CHARACTERS:
            return Atom(_CHARACTERS[kind], node, node)
        if kind in ("footnoteReference", "endnoteReference"):
            numbers = self._gathered.notes.setdefault(kind.removesuffix("Reference"), {})
            number = numbers.setdefault(get(node, "id"), str(len(numbers) + 1))
            return _object("note", number, node, node)
        if kind in ("footnoteRef", "endnoteRef"):
            return _object("note", self._note, node, node)
        if kind in ("sym", "ruby", "pgNum", "contentPart"):
            return _object("other", _text(node) or "symbol", node, node)
        return self._drawing(node) if kind in _DRAWN else None

    def _drawing(self, node: Node) -> Atom:
        choice, fallback = find(node, "Choice"), find(node, "Fallback")
        boxes = _boxes(node if choice is None else choice)
        twins = _boxes(None if choice is None else fallback)
        if not boxes or len(twins) != len(boxes):
            boxes, twins = boxes or twins, []
        for index, box in enumerate(boxes):
            self._gathered.boxes.append((self._part, box, twins[index] if twins else None))
        if boxes:
            return _object("textbox", "text box", node, node)
        if name(node) == "object" or (fallback is not None and _text(fallback)):
            return _object("other", _text(node) or "object", node, node)
        described = next(node.iter("{*}docPr"), None)
        alt = "" if described is None else described.get("descr") or described.get("title")
        return _object("image", alt or "image", node, node)

    def _address(self, node: Node) -> str:
        key = next((value for key, value in node.items() if str(key).endswith("}id")), "")
        relation, anchor = self._relations.get(key), get(node, "anchor")
        return (relation.target if relation else "") + (anchor and f"#{anchor}")

    def _field_character(self, node: Node, style: Style, link: Link | None) -> None:
        if self._fields and get(node, "fldCharType") != "begin":
            self._fields[-1].codes.append(node)
        match get(node, "fldCharType"):
            case "begin" if node not in self._unclosed:
                self._begin(node, "")
            case "separate":
                self._separate()
            case "end":
                self._end(node, style, link)

    def _begin(self, node: Node, instruction: str) -> None:
        self._fields.append(_Field(node, instruction, codes=[node]))
        self._covering = self._covering or self._fields[-1]
        limits.check_depth(len(self._fields))

    def _separate(self) -> None:
        if not self._fields:
            return
        current = self._fields[-1]
        current.showing = True
        if current is self._covering and current.kind in _PROSE_FIELDS:
            self._covering = None
            if current.kind == "HYPERLINK":
                href = link_target(current.instruction)
                current.link = Link(href, current.first, current.first, current.codes)

    def _end(self, node: Node, style: Style, link: Link | None) -> None:
        if not self._fields:
            return
        ended = self._fields.pop()
        if ended.link:
            ended.link.last = node
        if ended is self._covering:
            self._covering = None
            invisible = ended.kind in _INVISIBLE_FIELDS or ended.kind == "TOC"
            if label := "".join(ended.result) or ("" if invisible else ended.kind.lower()):
                self._add(replace(_object("field", label, ended.first, node, link), style=style))

    def _show(self, atom: Atom) -> None:
        if self._covering is None:
            self._add(atom)
        elif all(open_field.showing for open_field in self._fields):
            self._covering.result.append(atom.protected.label if atom.protected else atom.prose)

    def _add(self, atom: Atom) -> None:
        self._gathered.tally.add_token(atom.prose)
        link = atom.link or next((f.link for f in reversed(self._fields) if f.link), None)
        style = atom.style
        if atom.protected:
            style -= {("superscript", "")}
        if link:
            style = style - {("underline", "")} | {("link", as_prose(link.href))}
        self._atoms.append(
            replace(atom, style=style, link=link) if link or atom.protected else atom
        )


def _object(
    kind: ObjectKind, label: str, first: Node, last: Node, link: Link | None = None
) -> Atom:
    return Atom(OBJECT, first, last, link=link, protected=Protected(kind, as_prose(label)))


def _text(node: Node) -> str:
    return "".join(text.text or "" for text in node.iter("{*}t"))


def _boxes(node: Node | None) -> list[Node]:
    """The outermost text boxes in a drawing."""
    if node is None:
        return []
    if name(node) == "txbxContent":
        return [node]
    return [box for child in children(node) for box in _boxes(child)]
