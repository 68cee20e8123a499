"""Articles rewritten at several reading levels: Newsela, and OneStopEnglish in its place."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from simplifier.errors import DataError, InputError
from simplifier.formats.line_stream import numbered_lines

ONESTOP_LEVELS = ("adv", "int", "ele")
HELD_OUT_ONE_IN = 5
_CONTROL = re.compile("[\x01-\x08\x0e-\x1f]")  # What is left of some lost apostrophes and dashes.
_NEWSELA_NAME = re.compile(r"([^.].*)\.en\.([0-5])\.txt", re.IGNORECASE)
_ONESTOP_NAME = re.compile(rf"(.+)-({'|'.join(ONESTOP_LEVELS)})\.txt")


@dataclass(frozen=True)
class Article:
    """``versions`` run from the hardest to the simplest."""

    name: str
    versions: tuple[Path, ...]

    @property
    def held_out(self) -> bool:
        """Whether it is kept for testing. The name decides, so other articles change nothing."""
        return crc32(self.name.encode()) % HELD_OUT_ONE_IN == 0


def find_newsela(folder: Path) -> list[Article]:
    """Find the English articles that have two versions or more, at any depth."""
    if articles := _find(folder, _NEWSELA_NAME, tuple("012345")):
        return articles
    raise InputError(
        f"{folder} holds no Newsela article. Name the unpacked folder, in which each article has "
        "files such as SLUG.en.0.txt and SLUG.en.1.txt."
    )


def find_onestop(data: Path) -> list[Article]:
    folder = data / "onestop" / "Texts-SeparatedByReadingLevel"
    if articles := _find(folder, _ONESTOP_NAME, ONESTOP_LEVELS):
        return articles
    raise DataError(f"{folder} holds no OneStopEnglish article. Check --data, or add --download.")


def read_paragraphs(version: Path) -> list[str]:
    """A paragraph a line, without Newsela's heading marks and OneStopEnglish's header."""
    lines = (_CONTROL.sub("", line).strip("# \t") for _, line in numbered_lines(version))
    return [line for line in lines if line not in ("", "Intermediate")]


def _find(folder: Path, pattern: re.Pattern[str], levels: tuple[str, ...]) -> list[Article]:
    found: dict[str, dict[int, Path]] = defaultdict(dict)
    for path in sorted(folder.rglob("*")):
        if match := pattern.fullmatch(path.name):
            found[match[1].strip().lower()].setdefault(levels.index(match[2]), path)
    return [
        Article(name, tuple(path for _, path in sorted(versions.items())))
        for name, versions in sorted(found.items())
        if len(versions) > 1
    ]
