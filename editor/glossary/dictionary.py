"""lemminflect's dictionary in a fifth of the memory.

It parses its two tables into nested dicts, which take 50 MB: a quarter of what the web process may
use. These stand in for them. They keep the lines as they are, and parse only those asked for.
"""

import gzip
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property
from typing import Any

from lemminflect import Inflections, Lemmatizer
from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
from lemminflect.core.LexicalUtils import categoryToUPos

Entry = dict[str, tuple[str, ...]]


class Table:
    def __init__(self, file: str, parse: Callable[[str], Entry], fixed: dict[str, Entry]) -> None:
        self.file, self.parse, self.fixed = file, parse, fixed

    @cached_property
    def lines(self) -> list[str]:
        with gzip.open(self.file, "rt", encoding="utf-8") as lines:
            return sorted(lines)

    def get(self, word: str, default: Any = None) -> Any:
        first, stop = (bisect_left(self.lines, word + mark) for mark in ",-")  # "-" follows ",".
        entry = {
            key: value for line in self.lines[first:stop] for key, value in self.parse(line).items()
        }
        return self.fixed.get(word) or (entry if entry and "," not in word else default)


def use_compact_tables() -> None:
    lemmatizer, inflections = Lemmatizer(), Inflections()
    lemmatizer.lemma_dict = Table(lemmatizer.lemma_lu_fn, _lemmas, {})
    modals = InflectionLUCodec.updateForAuxMod({})
    inflections.infl_dict = Table(inflections.infl_lu_fn, _inflections, modals)


def _lemmas(line: str) -> Entry:
    _, category, lemmas = LemmaLUCodec.fromString(line)
    return {categoryToUPos(category): lemmas}


def _inflections(line: str) -> Entry:
    return InflectionLUCodec.fromString(line)[2]
