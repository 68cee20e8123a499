"""PLUMBErr: at which step a simplification goes wrong (Paetzold and Specia, section 8)."""

from collections.abc import Collection, Sequence
from typing import Protocol

CATEGORIES = ("2A", "2B", "3A", "3B", "4", "5", "1")


class WordList(Protocol):
    def __contains__(self, word: str, /) -> bool: ...


def categories(
    word: str, flagged: bool, ranked: Sequence[str], gold: Collection[str], hard: WordList
) -> list[str]:
    """A hard word that was not flagged has no candidates, so it counts as both 2A and 3A."""
    if word not in hard:
        return ["2B"] if flagged else []
    if not flagged:
        return ["2A", "3A"]
    good = [candidate for candidate in ranked if candidate in gold]
    if not good:
        return ["3A"]
    if all(candidate in hard for candidate in good):
        return ["3B"]
    if ranked[0] not in gold:
        return ["4"]
    return ["5"] if ranked[0] in hard else ["1"]
