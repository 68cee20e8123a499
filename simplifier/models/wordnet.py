"""The shipped table of WordNet's relations and sense counts."""

import gzip
from enum import IntFlag
from functools import cache
from pathlib import Path

from simplifier.models.manifest import ModelFiles

WORDNET_FILE = "wordnet.tsv.gz"
PARTS_OF_SPEECH = ("NOUN", "VERB", "ADJ", "ADV")


class Relation(IntFlag):
    """How a word is related to a lemma, in any of their senses."""

    SYNONYM = 1
    HYPERNYM = 2
    HYPONYM = 4
    SIMILAR = 8
    ANTONYM = 16
    FIRST_SENSE = 32
    """The link, other than an antonym, starts from the lemma's commonest sense."""


class WordNet:
    """Reads rows of: lemma, part of speech, sense count, then ``word:relations`` fields."""

    def __init__(self, path: Path) -> None:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            rows = (line.rstrip("\n").split("\t", 2) for line in file)
            self._rows = {f"{lemma}\t{pos}": rest for lemma, pos, rest in rows}

    def entries(self) -> list[tuple[str, str]]:
        """Every lemma with its part of speech."""
        return [(key.rpartition("\t")[0], key.rpartition("\t")[2]) for key in self._rows]

    def related(self, lemma: str, pos: str) -> dict[str, Relation]:
        fields = self._rows.get(f"{lemma}\t{pos}", "").split("\t")[1:]
        pairs = (field.rpartition(":") for field in fields)
        return {word: Relation(int(flags)) for word, _, flags in pairs}

    def synonyms(self, lemma: str, pos: str | None = None) -> list[str]:
        found = (
            word
            for each in ([pos] if pos else PARTS_OF_SPEECH)
            for word, relation in self.related(lemma, each).items()
            if Relation.SYNONYM in relation
        )
        return list(dict.fromkeys(found))

    def sense_count(self, lemma: str, pos: str | None = None) -> int:
        return sum(
            int(self._rows.get(f"{lemma}\t{each}", "0").partition("\t")[0])
            for each in ([pos] if pos else PARTS_OF_SPEECH)
        )


def load_wordnet(files: ModelFiles) -> WordNet:
    return _load(files.path(WORDNET_FILE))


_load = cache(WordNet)
