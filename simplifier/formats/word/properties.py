"""Set the properties of Word's runs and paragraphs, in the order that the schema demands."""

from simplifier.formats.blocks import MarkKind, Style
from simplifier.formats.word.nodes import Node, find, make, name, put, remove
from simplifier.formats.word.styles import Styles

_ORDER = {
    "rPr": """ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike
        outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern
        position sz szCs highlight u effect bdr shd fitText vertAlign""".split(),
    "pPr": """pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr
        suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct
        topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind
        contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment
        textboxTightWrap outlineLvl divId cnfStyle rPr""".split(),
}
SETTINGS: dict[MarkKind, tuple[str, ...]] = {
    "strong": ("b", "bCs"),
    "emphasis": ("i", "iCs"),
    "underline": ("u",),
    "strike": ("strike", "dstrike"),
    "superscript": ("vertAlign",),
    "subscript": ("vertAlign",),
    "link": ("u", "color"),
    "quotation": (),
}
"""The run properties that show each mark."""
_VALUES: dict[MarkKind, tuple[str, str]] = {
    "strong": ("", "0"),
    "emphasis": ("", "0"),
    "underline": ("single", "none"),
    "strike": ("", "0"),
    "superscript": ("superscript", "baseline"),
    "subscript": ("subscript", "baseline"),
}
"""What turns each on, and off."""


def properties_of(holder: Node) -> Node:
    """Those of a paragraph or a run, or of the paragraph's mark if given the paragraph's."""
    local = "pPr" if name(holder) == "p" else "rPr"
    if (properties := find(holder, local)) is not None:
        return properties
    if name(holder) == "pPr":
        return set_property(holder, local)
    holder.insert(0, properties := make(holder, local))
    return properties


def set_property(properties: Node, local: str, value: str = "") -> Node:
    setting = make(properties, local, **({"val": value} if value else {}))
    return put(properties, setting, _ORDER[name(properties)])


def clear(properties: Node, *settings: str) -> None:
    for local in settings:
        remove(find(properties, local))


def emphasis_in(style: Style) -> set[MarkKind]:
    return {kind for kind, _ in style if kind in _VALUES}


def set_emphasis(run: Node, on: set[MarkKind], off: set[MarkKind], styles: Styles) -> None:
    properties = properties_of(run)
    for kind in sorted(off):
        clear(properties, *SETTINGS[kind])
        if (kind, "") in styles.run(run)[0]:  # Its character style gives it.
            set_property(properties, SETTINGS[kind][0], _VALUES[kind][1])
    for kind in sorted(on):
        set_property(properties, SETTINGS[kind][0], _VALUES[kind][0])
    if not len(properties):
        remove(properties)
