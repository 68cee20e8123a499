"""The model-written plain-language lexicon. ``words/README.md`` gives its format."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from simplifier.errors import ModelError

FOLDER = Path(__file__).with_name("words")
WORDY_FILE, FIXED_FILE = "phrases.tsv", "fixed.tsv"
PARTS_OF_SPEECH = {"n": "NOUN", "v": "VERB", "adj": "ADJ", "adv": "ADV", "x": "X"}
NO_SUBSTITUTE, LOOSE = "-", "~"


@dataclass(frozen=True, slots=True)
class Sense:
    """``substitutes`` are base forms, best first. ``cues`` are words typical of this sense.

    ``looseness`` is 0 if the first substitute usually fits, 1 if it sometimes does, 2 if seldom.
    """

    headword: str
    pos: str
    substitutes: tuple[str, ...]
    definition: str
    cues: tuple[str, ...] = ()
    looseness: int = 0


class Lexicon:
    """``wordy`` phrases are flagged whole. No word of a ``fixed`` expression is replaced alone."""

    def __init__(
        self, words: Iterable[Sense] = (), wordy: Iterable[Sense] = (), fixed: Iterable[Sense] = ()
    ) -> None:
        wordy, fixed = list(wordy), list(fixed)
        self.wordy = frozenset(sense.headword for sense in wordy)
        self.fixed = frozenset(sense.headword for sense in fixed) - self.wordy
        self.entries: dict[str, list[Sense]] = {}
        for sense in (*wordy, *(s for s in words if s.headword not in self.wordy), *fixed):
            self.entries.setdefault(sense.headword, []).append(sense)

    def senses(self, headword: str) -> list[Sense]:
        """The senses of a word or phrase, commonest first."""
        return self.entries.get(headword, [])


@cache
def load_lexicon() -> Lexicon:
    words = [sense for file in sorted(FOLDER.glob("?.tsv")) for sense in read_senses(file)]
    return Lexicon(words, read_senses(FOLDER / WORDY_FILE), read_senses(FOLDER / FIXED_FILE))


def read_senses(file: Path) -> list[Sense]:
    senses = []
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        try:
            headword, pos, listed, definition, *cues = line.split("\t")
            words = listed.lstrip(f"{LOOSE} ").lower()
            sense = Sense(
                headword,
                PARTS_OF_SPEECH[pos],
                () if words == NO_SUBSTITUTE else tuple(words.split(", ")),
                definition,
                tuple(" ".join(cues).split()),
                listed.count(LOOSE),
            )
            senses.append(sense)
        except (ValueError, KeyError) as error:
            raise ModelError(f"Line {number} of {file} is not a lexicon entry.") from error
    return senses
