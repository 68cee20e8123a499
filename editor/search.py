"""Find words as people type them: in any order, whatever their case, accents and apostrophes.

They become regular expressions, which SQLite and PostgreSQL read alike, with no extension.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache

_MOST_WORDS = 12
_WORD_OR_PHRASE = re.compile(r'["“”]([^"“”]+)["“”]|([^\s"“”]+)')
_UNSPOKEN = "['‘’ʼ`´\xad\u200b-\u200d\u2060\ufeff\u0300-\u036f]"
"""Apostrophes, invisible characters, and accents that are stored apart from their letters."""
_ALIKE = {" ": r"\s+", **dict.fromkeys("-‐‑–—", "[-‐‑–—]")}
_STROKED = str.maketrans("øłđı", "oldi")
_LAST_LETTER = 0x2000


def patterns(query: str) -> list[str]:
    """One for each word, or phrase in double quotes. A match has all of them."""
    found = _WORD_OR_PHRASE.findall(query)[:_MOST_WORDS]
    wanted = (" ".join(re.sub(_UNSPOKEN, "", phrase or word).split()) for phrase, word in found)
    return [f"{_UNSPOKEN}*".join(map(_any_form, text)) for text in wanted if text]


def _any_form(character: str) -> str:
    if forms := _forms().get(_plain(character)):
        return f"[{forms}]"
    return _ALIKE.get(character) or re.escape(character)


def _plain(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower().translate(_STROKED)


@cache
def _forms() -> dict[str, str]:
    forms: dict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, range(_LAST_LETTER))):
        forms[_plain(letter)] += letter
    return dict(forms)
