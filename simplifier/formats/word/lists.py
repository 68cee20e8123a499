"""Word's lists: how the file numbers each, and new ones for the items that were made here."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Literal
from xml.sax.saxutils import quoteattr

from simplifier.formats.blocks import Level, Numbering, as_prose
from simplifier.formats.word.nodes import Node, each, find, get, is_on, name
from simplifier.formats.word.package import Package
from simplifier.formats.word.parts import fragment

Marker = Literal["number", "bullet", "none"]

DEPTH = 9
_FORMATS = {
    "decimal": "1",
    "decimalZero": "01",
    "ordinal": "1st",
    "lowerLetter": "a",
    "upperLetter": "A",
    "lowerRoman": "i",
    "upperRoman": "I",
    "bullet": "",
    "none": "",
}
_NAMES = {format: label for label, format in _FORMATS.items() if label != "none"}
_BULLETS = "•◦▪"
_LONGEST_PATTERN = 100


class Lists:
    """A list is known by its ``numId``. Those that share a definition share their count."""

    def __init__(self, package: Package) -> None:
        self._package = package
        root = package.related("numbering")
        self._definitions = {get(node, "abstractNumId"): node for node in each(root, "abstractNum")}
        self._lists = {get(node, "numId"): node for node in each(root, "num")}
        self._styled = {get(find(n, "styleLink")): key for key, n in self._definitions.items()}
        self._levels: dict[str, list[Node | None]] = {}
        self._numberings: dict[tuple[str, int], Numbering | None] = {}
        self._added: dict[str, str] = {}
        self._keys = map(str, count(1))

    def _definition(self, key: str) -> str:
        own = get(find(self._lists.get(key), "abstractNumId"))
        style = get(find(self._definitions.get(own), "numStyleLink"))
        return self._styled.get(style, own) if style else own

    def _overrides(self, key: str) -> dict[str, Node]:
        return {get(node, "ilvl"): node for node in each(self._lists.get(key), "lvlOverride")}

    def level(self, key: str, depth: int) -> Node | None:
        if key not in self._levels:
            definition = self._definitions.get(self._definition(key))
            levels = {get(node, "ilvl"): node for node in each(definition, "lvl")}
            levels |= {at: n for at, own in self._overrides(key).items() for n in each(own, "lvl")}
            self._levels[key] = [levels.get(str(index)) for index in range(DEPTH)]
        return self._levels[key][depth - 1]

    def marker(self, key: str, depth: int) -> Marker:
        if key == "0" or (format := _format(self.level(key, depth))) == "none":
            return "none"
        return "bullet" if format == "bullet" else "number"

    def has_bullet(self, key: str, depth: int) -> bool:
        return self.marker(key, depth) == "bullet" and self.level(key, depth) is not None

    def numbering(self, key: str, depth: int) -> Numbering | None:
        """None for a list that has only bullets."""
        if (key, depth) not in self._numberings:
            overrides = self._overrides(key)
            levels = [
                _level(self.level(key, at + 1), at + 1, overrides.get(str(at)))
                for at in range(DEPTH)
            ]
            if is_on(find(self.level(key, depth), "isLgl")):  # "IV.2" is written "4.2".
                levels[:depth] = [replace(level, format="1") for level in levels[:depth]]
            while levels and not levels[-1].format:
                levels.pop()
            found = Numbering(self._definition(key), tuple(levels), key) if levels else None
            self._numberings[key, depth] = found
        return self._numberings[key, depth]

    def key_of(self, numbering: Numbering) -> str:
        """The list that counts in this way, which is added if it is not the file's."""
        if not numbering.instance and numbering.name not in self._added:
            self._added[numbering.name] = self._add(numbering.levels)
        return numbering.instance or self._added[numbering.name]

    @cached_property
    def new_bullets(self) -> str:
        return self._add(())

    def _add(self, levels: Sequence[Level]) -> str:
        key = next(k for k in self._keys if k not in self._lists and k not in self._definitions)
        root = self._package.edit_related("numbering")
        padded = [*levels, *[Level()] * DEPTH][:DEPTH]
        definition = fragment(
            root,
            f'<abstractNum abstractNumId="{key}"><multiLevelType val="multilevel"/>'
            f"{''.join(_written(level, at) for at, level in enumerate(padded))}</abstractNum>",
        )
        instance = fragment(root, f'<num numId="{key}"><abstractNumId val="{key}"/></num>')
        if len(root) and name(root[-1]) == "numIdMacAtCleanup":
            root[-1].addprevious(instance)
        else:
            root.append(instance)
        next(each(root, "num")).addprevious(definition)
        self._definitions[key], self._lists[key] = definition, instance
        return key


def _format(level: Node | None) -> str:
    return "bullet" if level is None else get(next(level.iter("{*}numFmt"), None))


def _level(node: Node | None, depth: int, override: Node | None) -> Level:
    if not (format := _FORMATS.get(_format(node), "1")):
        return Level()
    if (pattern := find(node, "lvlText")) is None:
        return Level(format, f"%{depth}.")
    restart = find(override, "startOverride")
    start = get(find(node, "start") if restart is None else restart)[:9]
    text = as_prose(get(pattern)[:_LONGEST_PATTERN]).strip()
    return Level(format, text, int(start) if start.isdecimal() else 0, restart is not None)


def _written(level: Level, index: int) -> str:
    pattern = level.pattern if level.format else _BULLETS[index % len(_BULLETS)]
    return (
        f'<lvl ilvl="{index}"><start val="{level.start}"/><numFmt val="{_NAMES[level.format]}"/>'
        f"<lvlText val={quoteattr(pattern)}/>"
        f'<pPr><ind left="{720 * (index + 1)}" hanging="360"/></pPr></lvl>'
    )
