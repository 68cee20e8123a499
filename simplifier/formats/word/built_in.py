"""Word's own styles, for a file that has not used them yet."""

from simplifier.formats.word.nodes import Node, make, qualified
from simplifier.formats.word.parts import fragment

_FIXED_WIDTH = '<rPr><rFonts ascii="Consolas" hAnsi="Consolas"/><sz val="20"/></rPr>'
_HEADING_HALF_POINTS = (36, 30, 26, 24, 22, 22)
_PARAGRAPH = {
    **{
        f"heading {rank}": (
            '<qFormat/><pPr><keepNext/><keepLines/><spacing before="240" after="80"/>'
            f'<outlineLvl val="{rank - 1}"/></pPr><rPr><b/><sz val="{size}"/></rPr>'
        )
        for rank, size in enumerate(_HEADING_HALF_POINTS, 1)
    },
    "List Paragraph": '<qFormat/><pPr><ind left="720"/><contextualSpacing/></pPr>',
    "Quote": '<qFormat/><pPr><ind left="720"/></pPr>',
    "Source Code": _FIXED_WIDTH,
    "annotation text": '<rPr><sz val="20"/></rPr>',
    "footnote text": '<pPr><spacing after="0"/></pPr><rPr><sz val="20"/></rPr>',
}
_CHARACTER = {
    "Hyperlink": '<rPr><color val="0563C1"/><u val="single"/></rPr>',
    "Verbatim Char": _FIXED_WIDTH,
    "annotation reference": '<rPr><sz val="16"/></rPr>',
    "footnote reference": '<rPr><vertAlign val="superscript"/></rPr>',
}


def define_style(like: Node, label: str, key: str, normal: str | None) -> Node:
    kind = "paragraph" if label in _PARAGRAPH else "character"
    content = (_PARAGRAPH | _CHARACTER)[label]
    style = fragment(like, f'<style type="{kind}"><name val="{label}"/>{content}</style>')
    style.set(qualified(like, "styleId"), key)
    if normal and kind == "paragraph":
        links = ("basedOn", "next") if label.startswith("heading") else ("basedOn",)
        style[1:1] = [make(like, link, val=normal) for link in links]
    return style
