"""Model-written classes of words that the checks consult, from ``word_classes.txt``."""

import re
from functools import cache
from pathlib import Path


def word_class(name: str) -> frozenset[str]:
    return _classes()[name]


@cache
def _classes() -> dict[str, frozenset[str]]:
    text = re.sub("#.*", "", Path(__file__).with_suffix(".txt").read_text(encoding="utf-8"))
    _, *parts = re.split(r"\[(.+)\]", text)
    return {
        name: frozenset(words.split()) for name, words in zip(parts[::2], parts[1::2], strict=True)
    }
