"""American and British English: tell which a text is in, and put a wording into either."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

Dialect = Literal["en-US", "en-GB"]
DIALECTS: tuple[Dialect, ...] = get_args(Dialect)
AMERICAN: Dialect = "en-US"
BRITISH: Dialect = "en-GB"

SPELLINGS_FILE = "spellings.tsv"
SPELLINGS = Path(__file__).parents[1] / "bundled" / SPELLINGS_FILE
VOCABULARY = Path(__file__).parents[1] / "lexicon" / "dialects.tsv"
ALWAYS, NEVER = "always", "never"

WORD = re.compile(r"[A-Za-z]+")
MONTH = "(?:January|February|March|April|May|June|July|August|September|October|November|December)"
AMERICAN_NAMES = r"U\.S|IRS|Medicare|Medicaid|Social Security"
BRITISH_NAMES = "UK|uk|NHS|GP|HM|HMRC|VAT|Ltd|National Insurance|Council Tax|State Pension"
BRITISH_WORDS = "whilst|amongst|solicitors?|fortnight(?:ly)?"
SIGNS = {
    AMERICAN: re.compile(rf"\$(?=\d)|\b(?:{MONTH}(?= \d\d?, \d{{4}})|{AMERICAN_NAMES})\b"),
    BRITISH: re.compile(rf"£|\b(?:(?<=\d ){MONTH}(?= \d{{4}})|{BRITISH_NAMES}|{BRITISH_WORDS})\b"),
}
MOST_VOTES = 3
"""A word that is repeated, as a name may be, counts no more often than this."""


class Spelling(NamedTuple):
    """A pair, and when each becomes the other: ``ALWAYS``, ``NEVER`` or as one part of speech."""

    american: str
    british: str
    to_british: str
    to_american: str


def detect(texts: Iterable[str]) -> Dialect:
    """Go by spellings, words, money and dates. A text that shows neither is American."""
    votes = dict.fromkeys(DIALECTS, 0)
    words: Counter[str] = Counter()
    signs: Counter[tuple[Dialect, str]] = Counter()
    for text in texts:
        words.update(WORD.findall(text.lower()))
        signs.update((each, sign) for each in DIALECTS for sign in SIGNS[each].findall(text))
    for dialect, other in (DIALECTS, DIALECTS[::-1]):
        foreign = _changes(other, "")
        votes[dialect] += sum(min(n, MOST_VOTES) for word, n in words.items() if word in foreign)
    for (dialect, _), count in signs.items():
        votes[dialect] += min(count, MOST_VOTES)
    return BRITISH if votes[BRITISH] > votes[AMERICAN] else AMERICAN


def convert(wording: str, dialect: Dialect, pos: str = "") -> str:
    """Give a wording a dialect's spelling and vocabulary, keeping its capitals.

    ``pos`` settles words such as "licence". One that depends on its sense, as "check" does, stays.
    """
    changes = _changes(dialect, pos)
    if wording in changes:
        return changes[wording]

    def converted(found: re.Match[str]) -> str:
        word = found[0]
        if not (new := changes.get(word.lower())):
            return word
        return new.upper() if word.isupper() else new.capitalize() if word.istitle() else new

    return WORD.sub(converted, wording)


def american(word: str) -> str:
    """The American spelling of a word in lower case, under which tables list it."""
    return _american().get(word, word)


def is_foreign_twin(wording: str, word: str, dialect: Dialect) -> bool:
    """Whether a wording is just the other dialect's name for a word, as "gas" is for "petrol"."""
    pair = (wording, word) if dialect == BRITISH else (word, wording)
    return pair in _twins()


@cache
def _changes(dialect: Dialect, pos: str) -> dict[str, str]:
    rows = (*_read(SPELLINGS), *_read(VOCABULARY))
    if dialect == BRITISH:
        return {row.american: row.british for row in rows if row.to_british in (ALWAYS, pos)}
    return {row.british: row.american for row in rows if row.to_american in (ALWAYS, pos)}


@cache
def _american() -> dict[str, str]:
    return {row.british: row.american for row in _read(SPELLINGS) if row.to_american == ALWAYS}


@cache
def _twins() -> frozenset[tuple[str, str]]:
    return frozenset(row[:2] for row in (*_read(SPELLINGS), *_read(VOCABULARY)))


@cache
def _read(file: Path) -> list[Spelling]:
    return [Spelling(*line.split("\t")) for line in file.read_text(encoding="utf-8").splitlines()]
