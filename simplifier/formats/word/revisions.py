"""The tracked changes that one export adds: whose they are, when, and with which ids."""

from collections.abc import Iterable
from copy import deepcopy
from datetime import UTC, datetime, tzinfo
from itertools import count

from lxml import etree

from simplifier.formats.blocks import printable
from simplifier.formats.word.nodes import Node, add, find, get, make, name, qualified, remove
from simplifier.formats.word.parts import declare, extended

REVISIONS = ("ins", "del", "moveFrom", "moveTo")
_NOT_FORMATTING = ("rPr", "sectPr")


def stamp(time: datetime, zone: tzinfo) -> str:
    """Word shows this as it stands, whatever its "Z" says, so it must be the reader's own time."""
    local = time.astimezone(zone) if time.tzinfo else time
    return local.replace(tzinfo=None).isoformat(timespec="seconds") + "Z"


class Revisions:
    """With no ``author`` they are only a step on the way, and will be accepted."""

    def __init__(self, roots: Iterable[Node], author: str | None, zone: tzinfo) -> None:
        self._author, self._zone, self._time = author, zone, datetime.now(UTC)
        self._taken = {get(node, "id") for root in roots for node in root.iter(etree.Element)}
        self._numbers = map(str, count(1))
        self._declared: set[Node] = set()
        self.ours: set[Node] = set()

    def new_id(self) -> str:
        return next(number for number in self._numbers if number not in self._taken)

    def new(self, beside: Node, kind: str) -> Node:
        """``beside`` is any element of the part that the revision is for."""
        author = printable(self._author or "Simplifier")
        revision = make(beside, kind, id=self.new_id(), author=author)
        if self._author is not None:
            if (root := beside.getroottree().getroot()) not in self._declared:
                self._declared.add(root)
                declare(root, "w16du")
            revision.set(qualified(beside, "date"), stamp(self._time, self._zone))
            revision.set(extended("w16du", "dateUtc"), stamp(self._time, UTC))
        self.ours.add(revision)
        return revision

    def copy(self, node: Node) -> Node:
        """A deep copy of properties, in which no revision has the id of another."""
        twin = deepcopy(node)
        for inner in twin.iter(etree.Element):
            if get(inner, "id") and get(inner, "author"):
                inner.set(qualified(inner, "id"), self.new_id())
        return twin

    def before_formatting(self, properties: Node) -> None:
        """Record what a run's or a paragraph's properties were, unless the run is new.

        There is room for one record. As in Word, an earlier one keeps its content and becomes ours.
        """
        kind = f"{name(properties)}Change"
        earlier = find(properties, kind)
        if earlier in self.ours or next(properties.iterancestors("{*}ins"), None) in self.ours:
            return
        properties.append(record := self.new(properties, kind))
        if earlier is not None:
            record.extend(earlier)
            remove(earlier)
            return
        settings = (n for n in properties if n is not record and name(n) not in _NOT_FORMATTING)
        add(record, name(properties)).extend([self.copy(setting) for setting in settings])
