"""Classes of plain words, by the constructions that they can stand in."""

from functools import cache
from pathlib import Path


@cache
def word_classes() -> dict[str, frozenset[str]]:
    """``grammar.tsv`` has a class a line: its name, a tab, and its members."""
    lines = Path(__file__).with_name("grammar.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return {name: frozenset(members.split(", ")) for name, members in rows}
