"""Take many texts a few at a time."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def in_groups(
    items: Iterable[Item], characters: int, length: Callable[[Item], int]
) -> Iterator[list[Item]]:
    """Yield runs of items, in order. A run ends with the item that brings it to ``characters``."""
    group: list[Item] = []
    size = 0
    for item in items:
        group.append(item)
        size += length(item)
        if size >= characters:
            yield group
            group, size = [], 0
    if group:
        yield group
