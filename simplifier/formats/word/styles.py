"""What Word's styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from simplifier.formats.blocks import Block, MarkKind, Style
from simplifier.formats.word.nodes import Node, find, get, is_on, name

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
    def __init__(self, styles: Node | None, numbering: Node | None) -> None:
        self._styles = {get(node, "styleId"): node for node in _all(styles, "style")}
        self._resolved: dict[str, _Resolved] = {}
        formats = {
            get(node, "abstractNumId"): {
                get(level, "ilvl"): get(find(level, "numFmt")) for level in _all(node, "lvl")
            }
            for node in _all(numbering, "abstractNum")
        }
        self._lists = {
            get(node, "numId"): formats.get(get(find(node, "abstractNumId")), {})
            for node in _all(numbering, "num")
        }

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

    def shape(self, paragraph: Node, around: Block) -> Block:
        """``around``, with the kind and level of this paragraph."""
        style = self._resolve(get(find(paragraph, "pPr", "pStyle")))
        if any("quot" in label or label == "block text" for label in style.names):
            around = replace(around, kind="quote", quoted=True)
        layout = style.layout | _layout(paragraph)
        if heading := _HEADING.fullmatch(style.names[0] if style.names else ""):
            return replace(around, kind="heading", level=min(int(heading[1] or 1), 6))
        if _LEVEL.fullmatch(outline := layout.get("outlineLvl", "")):
            return replace(around, kind="heading", level=min(int(outline) + 1, 6))
        if (numbering := layout.get("numId", "0")) != "0":
            depth = layout["ilvl"] if _LEVEL.fullmatch(layout.get("ilvl", "")) else "0"
            marker = self._lists.get(numbering, {}).get(depth, "bullet")
            if marker != "none":
                return replace(
                    around, kind="item", level=int(depth) + 1, ordered=marker != "bullet"
                )
        if any(map(_CODE.fullmatch, style.names)):
            return replace(around, kind="code")
        return around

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


def _layout(node: Node) -> dict[str, str]:
    paths = (("outlineLvl",), ("numPr", "numId"), ("numPr", "ilvl"))
    return {path[-1]: value for path in paths if (value := get(find(node, "pPr", *path)))}


def _type(node: Node) -> dict[str, Node]:
    settings = _all(find(node, "rPr"), "*")
    return {name(n): n for n in settings if name(n) in (*TOGGLES, "vertAlign", "vanish")}


def _all(node: Node | None, local: str) -> Iterator[Node]:
    return iter(()) if node is None else node.iterchildren(f"{{*}}{local}")
