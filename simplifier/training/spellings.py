"""Build the table of American and British spellings from VarCon."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from simplifier.errors import DataError
from simplifier.models.frequency import zipf
from simplifier.models.manifest import record_part
from simplifier.text.dialect import ALWAYS, NEVER, SPELLINGS_FILE, Spelling

DOUBTFUL_LEVEL = 80
"""From this level of VarCon's, a cluster's words may not be words at all."""
PARTS_OF_SPEECH = {"N": "NOUN", "V": "VERB"}


class Line(NamedTuple):
    """One usage of a word. ``accepted`` holds the spellings that each dialect prefers."""

    american: str
    british: str
    pos: str
    accepted: dict[str, set[str]]


def train_spellings(data: Path, model: Path) -> dict[str, int]:
    file = data / "varcon" / "varcon.txt"
    if not file.is_file():
        raise DataError(f"{file} is missing. Check --data.")
    rows = spellings(file.read_text(encoding="latin-1").splitlines())
    table = "".join("\t".join(row) + "\n" for row in rows)
    (model / SPELLINGS_FILE).write_text(table, encoding="utf-8")
    record_part(model, "spellings", [SPELLINGS_FILE], ["varcon"], {"pairs": len(rows)})
    return {"pairs": len(rows)}


def spellings(varcon: Iterable[str]) -> list[Spelling]:
    """The pairs that are in use. A word that both dialects have in some sense is left alone."""
    lines = list(_lines(varcon))
    uses = defaultdict(list)
    for line in lines:
        for dialect, words in line.accepted.items():
            for word in words:
                uses[dialect, word].append(line.pos)

    def when(word: str, dialect: str, pos: str) -> str:
        """When a word is wrong in a dialect."""
        right_as = uses[dialect, word]
        if not right_as:
            return ALWAYS
        return pos if pos and all(each not in ("", pos) for each in right_as) else NEVER

    return sorted(
        {
            Spelling(us, uk, when(us, "B", pos), when(uk, "A", pos))
            for us, uk, pos, _ in lines
            if us != uk and len(uk) > 3 and max(zipf(us), zipf(uk)) > 0
        }
    )


def _lines(varcon: Iterable[str]) -> Iterator[Line]:
    doubtful = False
    for line in varcon:
        if level := re.match(r"# .*\(level (\d+)\)", line):
            doubtful = int(level[1]) >= DOUBTFUL_LEVEL
        entries, _, usage = line.partition("#")[0].partition(" | ")
        if doubtful or "(-)" in usage:
            continue
        accepted: dict[str, list[str]] = {"A": [], "B": []}
        for tags, word in re.findall(r"([^:/]+): (\S+)", entries):
            for dialect, words in accepted.items():
                if {dialect, f"{dialect}."} & set(tags.split()) and re.fullmatch("[a-z]+", word):
                    words.insert(0 if dialect in tags.split() else len(words), word)
        if all(accepted.values()):
            pos = PARTS_OF_SPEECH.get("".join(re.findall(r"<(\w+)>", usage)), "")
            sets = {dialect: set(words) for dialect, words in accepted.items()}
            yield Line(accepted["A"][0], accepted["B"][0], pos, sets)
