"""How words are usually used in official text. ``words/README.md`` gives the format."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from simplifier.errors import ModelError
from simplifier.lexicon.plain_language import FOLDER, LOOSE, NO_SUBSTITUTE, PARTS_OF_SPEECH

USUAL_FILE = FOLDER / "usual.tsv"


class Worth(IntEnum):
    """How many editors would want a word pointed out."""

    FEW = -1
    SOME = 1
    MOST = 2


@dataclass(frozen=True, slots=True)
class Usage:
    """``substitutes`` are base forms, best first. Those that are ``sure`` fit most uses."""

    headword: str
    pos: str
    worth: Worth
    substitutes: tuple[str, ...]
    sure: frozenset[str]


@cache
def load_usages() -> dict[str, dict[str, Usage]]:
    """Each headword's usages, by part of speech."""
    usages: dict[str, dict[str, Usage]] = {}
    for number, line in enumerate(USUAL_FILE.read_text(encoding="utf-8").splitlines(), 1):
        try:
            headword, pos, worth, listed = line.split("\t")
            words = [] if listed == NO_SUBSTITUTE else listed.split(", ")
            usage = Usage(
                headword,
                PARTS_OF_SPEECH[pos],
                Worth[worth.upper()],
                tuple(word.removeprefix(LOOSE) for word in words),
                frozenset(word for word in words if not word.startswith(LOOSE)),
            )
        except (ValueError, KeyError) as error:
            raise ModelError(f"Line {number} of {USUAL_FILE} is not a usage.") from error
        usages.setdefault(headword, {})[usage.pos] = usage
    return usages
