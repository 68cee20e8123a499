"""WordNet's own database files, where the machine has them. See wndb(5) for the format."""

import os
import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DEBIAN_FOLDER = "/usr/share/wordnet"
SUFFIXES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}


@dataclass(frozen=True, slots=True)
class Synset:
    """``pointers`` pairs a relation's symbol with the offset of a synset in the same file."""

    words: tuple[str, ...]
    pointers: tuple[tuple[str, int], ...]
    definition: str


class WordNetFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._indexes = {pos: self._lines("index", pos) for pos in SUFFIXES}

    def index(self, pos: str) -> dict[str, tuple[int, ...]]:
        """The offsets of each lemma's synsets, commonest first."""
        return dict(map(_entry, self._indexes[pos]))

    def synsets(self, pos: str) -> dict[int, Synset]:
        return {int(line[:8]): _synset(line) for line in self._lines("data", pos)}

    def definition(self, lemma: str, pos: str) -> str | None:
        """The gloss of a lemma that has only one sense."""
        lines, key = self._indexes.get(pos, []), f"{lemma.replace(' ', '_')} "
        at = bisect_left(lines, key)
        if at == len(lines) or not lines[at].startswith(key):
            return None
        _, offsets = _entry(lines[at])
        if len(offsets) > 1:
            return None
        with (self._folder / f"data.{SUFFIXES[pos]}").open("rb") as file:
            file.seek(offsets[0])
            return _synset(file.readline().decode()).definition

    def _lines(self, kind: str, pos: str) -> list[str]:
        text = (self._folder / f"{kind}.{SUFFIXES[pos]}").read_text(encoding="utf-8")
        return [line for line in text.splitlines() if not line.startswith(" ")]


@cache
def find_wordnet() -> WordNetFolder | None:
    """Open the folder that ``WNSEARCHDIR`` names, or Debian's."""
    folder = Path(os.environ.get("WNSEARCHDIR") or DEBIAN_FOLDER)
    return WordNetFolder(folder) if (folder / "data.noun").is_file() else None


def _entry(line: str) -> tuple[str, tuple[int, ...]]:
    row = line.split()
    return row[0].replace("_", " "), tuple(map(int, row[-int(row[2]) :]))


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = (re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in fields[4:end:2])
    own = fields[2].replace("s", "a")
    pointers = (fields[at : at + 3] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4))
    return Synset(
        tuple(words),
        tuple((symbol, int(to)) for symbol, to, pos in pointers if pos.replace("s", "a") == own),
        gloss.partition(";")[0].strip(),
    )
