"""What Word's styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from simplifier.formats.blocks import Block, MarkKind, Style
from simplifier.formats.word.built_in import define_style
from simplifier.formats.word.lists import Lists
from simplifier.formats.word.nodes import Node, each, find, get, is_on, name
from simplifier.formats.word.package import Package

TOGGLES: dict[str, MarkKind] = {
    "b": "strong",
    "i": "emphasis",
    "u": "underline",
    "strike": "strike",
    "dstrike": "strike",
}
_POSITIONS: dict[str, MarkKind] = {"superscript": "superscript", "subscript": "subscript"}
_CODE = re.compile(
    "(?:source |html )?code(?: char)?|verbatim char|html (?:preformatted|typewriter)"
)
_HEADING = re.compile("heading ([1-9])|title")
_LEVEL = re.compile("[0-8]")
_LONGEST_INHERITANCE = 20


@dataclass(slots=True)
class _Resolved:
    """A style with all that it inherits. Its own name comes first."""

    names: list[str]
    layout: dict[str, str]
    type: dict[str, Node]


class Styles:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = {
            get(node, "styleId"): node for node in each(package.related("styles"), "style")
        }
        self._resolved: dict[str, _Resolved] = {}
        self._built_in: dict[str, str] = {}
        self.lists = Lists(package)

    def named(self, label: str) -> str | None:
        """The id of the style with that name, which is in English whatever Word's language."""
        names = ((key, get(find(node, "name"))) for key, node in self._styles.items())
        return next((key for key, found in names if found.lower() == label.lower()), None)

    def built_in(self, label: str) -> str:
        """The same, for one of Word's own styles, which is added if the file lacks it."""
        if label not in self._built_in:
            self._built_in[label] = self.named(label) or self._define(label)
        return self._built_in[label]

    def _define(self, label: str) -> str:
        key = label.title().replace(" ", "")
        while key in self._styles:
            key += "1"
        root = self._package.edit_related("styles")
        root.append(style := define_style(root, label, key, self.named("Normal")))
        self._styles[key] = style
        self._resolved.pop(key, None)
        return key

    def _lineage(self, style: str) -> Iterator[Node]:
        for _ in range(_LONGEST_INHERITANCE):
            if not style or (node := self._styles.get(style)) is None:
                return
            yield node
            style = get(find(node, "basedOn"))

    def _resolve(self, style: str) -> _Resolved:
        if style not in self._resolved:
            resolved = self._resolved[style] = _Resolved([], {}, {})
            for node in reversed(list(self._lineage(style))):
                resolved.names.insert(0, get(find(node, "name")).lower())
                resolved.layout |= _layout(node)
                resolved.type |= _type(node)
        return self._resolved[style]

    def list_of(self, paragraph: Node) -> tuple[str, int]:
        """The id of a paragraph's list, which is "0" for none, and its depth from 1."""
        return _list_of(self._style_of(paragraph).layout | _layout(paragraph))

    def _style_of(self, paragraph: Node) -> _Resolved:
        return self._resolve(get(find(paragraph, "pPr", "pStyle")))

    def shape(self, paragraph: Node, around: Block) -> Block:
        """``around``, with the kind, level and numbering of this paragraph."""
        style = self._style_of(paragraph)
        return self._shape(style, style.layout | _layout(paragraph), around)

    def shape_in(self, style: str) -> Block:
        """What a style makes of a paragraph that has no properties of its own."""
        return self._shape(self._resolve(style), self._resolve(style).layout, Block("", ""))

    def _shape(self, style: _Resolved, layout: dict[str, str], around: Block) -> Block:
        key, depth = _list_of(layout)
        marker, numbering = self.lists.marker(key, depth), self.lists.numbering(key, depth)
        if any("quot" in label or label == "block text" for label in style.names):
            around = replace(around, kind="quote", quoted=True)
        if rank := _rank(style, layout):
            counted = numbering if marker == "number" else None
            numbering = counted and replace(counted, rank=rank, depth=depth)
            return replace(around, kind="heading", level=rank, numbering=numbering)
        if marker != "none":
            ordered = marker == "number"
            return replace(around, kind="item", level=depth, ordered=ordered, numbering=numbering)
        return replace(around, kind="code") if any(map(_CODE.fullmatch, style.names)) else around

    def run(self, run: Node) -> tuple[Style, str]:
        """A run's marks, and whether it is "prose", "code" or "hidden"."""
        style = self._resolve(get(find(run, "rPr", "rStyle")))
        settings = style.type | _type(run)
        kinds = [kind for toggle, kind in TOGGLES.items() if is_on(settings.get(toggle))]
        if position := _POSITIONS.get(get(settings.get("vertAlign"))):
            kinds.append(position)
        code = any(map(_CODE.fullmatch, style.names))
        nature = "hidden" if is_on(settings.get("vanish")) else "code" if code else "prose"
        return frozenset((kind, "") for kind in kinds), nature


def _rank(style: _Resolved, layout: dict[str, str]) -> int:
    if heading := _HEADING.fullmatch(style.names[0] if style.names else ""):
        return min(int(heading[1] or 1), 6)
    outline = layout.get("outlineLvl", "")
    return min(int(outline) + 1, 6) if _LEVEL.fullmatch(outline) else 0


def _list_of(layout: dict[str, str]) -> tuple[str, int]:
    level = layout.get("ilvl", "")
    return layout.get("numId", "0"), int(level) + 1 if _LEVEL.fullmatch(level) else 1


def _layout(node: Node) -> dict[str, str]:
    paths = (("outlineLvl",), ("numPr", "numId"), ("numPr", "ilvl"))
    return {path[-1]: value for path in paths if (value := get(find(node, "pPr", *path)))}


def _type(node: Node) -> dict[str, Node]:
    settings = each(find(node, "rPr"), "*")
    return {name(n): n for n in settings if name(n) in (*TOGGLES, "vertAlign", "vanish")}
