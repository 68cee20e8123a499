"""The order of blocks while splits and joins change it, and the positions that store it."""

from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

from django.db.models import F

from editor.models import Block
from editor.models.blocks import GAP
from editor.workspace import Workspace
from simplifier.errors import InputError

STRIDE = 2**16
"""New blocks stay near the one before them, since more are likely to follow."""


class Order:
    """The stretch of a document around some of its blocks. It is read once and written once."""

    def __init__(self, workspace: Workspace, rows: Collection[Block]) -> None:
        self.workspace = workspace
        live = workspace.document.blocks.filter(removed=False).order_by("position")
        places, at = live.values_list("key", "position"), [row.position for row in rows]
        self._stored = dict(places.filter(position__range=(min(at), max(at))))
        self._stored |= dict(places.filter(position__gt=max(at))[:1])
        self._stored_next = dict(pairwise(self._stored))
        self._next: dict[str, str | None] = dict(self._stored_next)
        self._inserted: set[str] = set()

    def insert(self, key: str, previous: str) -> None:
        self._next[key], self._next[previous] = self._next.get(previous), key
        self._inserted.add(key)

    def remove(self, key: str, previous: str) -> None:
        if self._next.get(previous) != key:
            raise InputError(f"The block {key} does not follow {previous}.")
        self._next[previous] = self._next.pop(key, None)

    def store(self) -> None:
        """Give each inserted block a position, and announce each that follows another now."""
        keys = list(self._keys())
        moved = [
            key
            for before, key in pairwise(keys)
            if before in self._inserted or self._stored_next.get(before) != key
        ]
        self.workspace.fetch(moved)
        self.workspace.announced.update(moved)
        runs = [list(run) for _, run in groupby(keys, self._inserted.__contains__)]
        # Backwards, so that making room moves only blocks that have their positions.
        for index in reversed(range(1, len(runs), 2)):
            self._place(runs[index], self._stored[runs[index - 1][-1]])

    def _keys(self) -> Iterator[str]:
        key: str | None = next(iter(self._stored))
        while key:
            yield key
            key = self._next.get(key)

    def _place(self, run: list[str], start: int) -> None:
        blocks, following = self.workspace.blocks, self._next.get(run[-1])
        room = blocks[following].position - start if following else GAP
        if room <= len(run):
            later = self.workspace.document.blocks.filter(position__gt=start)
            later.update(position=F("position") + GAP)
            for row in blocks.values():
                row.position += GAP * (row.position > start)
            room = GAP
        for number, key in enumerate(run, 1):
            blocks[key].position = start + number * min(room // (len(run) + 1), STRIDE)
