"""Undo what setting text in lines does to it: ligatures, line-end hyphens and list markers."""

import re
import unicodedata
from functools import cached_property

from wordfreq import zipf_frequency

SOFT_HYPHEN = "\xad"
LIGATURES = {letter: unicodedata.normalize("NFKC", letter) for letter in "ﬀﬁﬂﬃﬄﬅﬆ"}
BULLET = re.compile(r"[-*+–][ \t]+(?=\S)|[•◦▪▫■□●○‣⁃·➢✓\uf020-\uf0ff][ \t]*(?=\S)")
NUMBER = re.compile(
    r"(?:\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,5})\)|\d{1,3}(?:\.\d+)*\.|[a-z]\.)\s+\S"
    r"|\d{1,3}(?:\.\d+)+\s+[A-Z]"
)

_SENTENCE_END = re.compile(r"""[.!?:;]["'”’)\]]*\d{0,3}$""")
_DANGLING = re.compile(
    r"(?:,|\w[-\u2010\xad]|\b(?:an?|the|of|to|in|on|at|by|for|with|from|and|or|that|is|are))$"
)
_LAST_WORD = re.compile(r"(\w+)[-\u2010\xad]$")
_WORD = re.compile(r"\w+")
_COMPOUND = re.compile(r"\b(\w+)-(?=(\w+))")
_KNOWN_ZIPF = 3.3
_PREFIXES = re.compile("con|com|de|dis|em|en|in|im|inter|mis|out|over|pre|pro|re|sub|un|under")
_SUFFIXES = re.compile("able|al|ed|er|es|ing|ity|less|ly|ment|ness|ship")
_COMPOUNDING = re.compile("based|free|like|related|specific")
_NEAR = 60


def ends_sentence(line: str) -> bool:
    return bool(_SENTENCE_END.search(line[-_NEAR:]))


def breaks_sentence(line: str, following: str) -> bool:
    """Whether the words alone show that a sentence runs on from one line to the next."""
    if ends_sentence(line):
        return False
    return following[:1].islower() or bool(_DANGLING.search(line[-_NEAR:]))


class Hyphens:
    """Tells a hyphen that only breaks a word from one that belongs to it, in one document."""

    def __init__(self, document: str) -> None:
        self._document = document

    def join(self, line: str, following: str) -> tuple[int, str]:
        """How to run two lines together: how many characters to drop, and what to put between."""
        left, right = _LAST_WORD.search(line[-_NEAR:]), _WORD.match(following)
        if not left or not right:
            return 0, "" if re.search(r"\S—$", line[-2:]) else " "
        if line.endswith(SOFT_HYPHEN):
            return 1, ""
        first, second = _plain(left[1]), _plain(right[0])
        if not (first + second).isalpha() or (right[0][0].isupper() and not left[1].isupper()):
            return 0, ""
        if (first, second) in self._compounds:
            return 0, ""
        if _known(first + second) or first + second in self._words:
            return 1, ""
        if second in ("and", "or") or (second == "to" and not following.startswith("to-")):
            return 0, " "  # "pre- and post-war"
        affixed = _PREFIXES.fullmatch(first) or _SUFFIXES.fullmatch(second)
        compound = _known(first) and _known(second) and not affixed
        return 0 if compound or _COMPOUNDING.fullmatch(second) else 1, ""

    @cached_property
    def _words(self) -> set[str]:
        return set(_WORD.findall(_plain(self._document)))

    @cached_property
    def _compounds(self) -> set[tuple[str, str]]:
        return set(_COMPOUND.findall(_plain(self._document)))


def without_ligatures(text: str) -> str:
    return text.translate(str.maketrans(LIGATURES | {SOFT_HYPHEN: ""}))


def _plain(text: str) -> str:
    return without_ligatures(text).lower()


def _known(word: str) -> bool:
    return zipf_frequency(word, "en", wordlist="small") >= _KNOWN_ZIPF
