"""What Word's styles and numbering make of a paragraph or a run."""

import re
from collections.abc import Iterator
from dataclasses import replace

from simplifier.formats.blocks import Block, MarkKind, Style
from simplifier.formats.word.nodes import Node, children, find, get, is_on, name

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
_LONGEST_INHERITANCE = 20


class Styles:
    def __init__(self, styles: Node | None, numbering: Node | None) -> None:
        self._styles = {get(node, "styleId"): node for node in _all(styles, "style")}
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

    def shape(self, paragraph: Node, around: Block) -> Block:
        """``around``, with the kind and level of this paragraph."""
        lineage = list(self._lineage(get(find(paragraph, "pPr", "pStyle"))))
        names = [get(find(style, "name")).lower() for style in lineage]

        def setting(*path: str) -> str:
            return next(
                filter(None, (get(find(n, "pPr", *path)) for n in (paragraph, *lineage))), ""
            )

        outline = setting("outlineLvl")
        if heading := _HEADING.fullmatch(names[0] if names else ""):
            return replace(around, kind="heading", level=min(int(heading[1] or 1), 6))
        if re.fullmatch("[0-8]", outline):
            return replace(around, kind="heading", level=min(int(outline) + 1, 6))
        if (numbering := setting("numPr", "numId")) not in ("", "0"):
            depth = setting("numPr", "ilvl")
            depth = depth if re.fullmatch("[0-8]", depth) else "0"
            marker = self._lists.get(numbering, {}).get(depth, "bullet")
            if marker != "none":
                return replace(
                    around, kind="item", level=int(depth) + 1, ordered=marker != "bullet"
                )
        if any(_CODE.fullmatch(style) for style in names):
            return replace(around, kind="code")
        if any("quot" in style or style == "block text" for style in names):
            return replace(around, kind="quote")
        return around

    def run(self, run: Node) -> tuple[Style, str]:
        """A run's marks, and whether it is "prose", "code" or "hidden"."""
        properties = find(run, "rPr")
        if properties is None:
            return frozenset(), "prose"
        lineage = list(self._lineage(get(find(properties, "rStyle"))))
        layers = [*(find(style, "rPr") for style in reversed(lineage)), properties]
        settings = {name(n): n for layer in layers if layer is not None for n in children(layer)}
        kinds = [kind for toggle, kind in TOGGLES.items() if is_on(settings.get(toggle))]
        if position := _POSITIONS.get(get(settings.get("vertAlign"))):
            kinds.append(position)
        code = any(_CODE.fullmatch(get(find(style, "name")).lower()) for style in lineage)
        nature = "hidden" if is_on(settings.get("vanish")) else "code" if code else "prose"
        return frozenset((kind, "") for kind in kinds), nature


def _all(node: Node | None, local: str) -> Iterator[Node]:
    return iter(()) if node is None else node.iterchildren(f"{{*}}{local}")
