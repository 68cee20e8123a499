"""Split text by pattern, the way the treebank does, where Stanza would be too slow."""

import re

_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<![MD][rs]\.)(?<!\.[a-z]\.)\s+(?![\"')])")
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)+|\w+(?=n't\b)|n't\b|(?<=\w)'(?:s|re|ve|ll|d|m)\b|\w+|\S")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def split_sentences(passage: str) -> list[str]:
    return _SENTENCE_END.split(passage)


def straighten(text: str) -> str:
    """Replace curly quotes and apostrophes, which vectors and n-grams know only as straight."""
    return text if text.isascii() else text.translate(_STRAIGHT_QUOTES)


def split_words(text: str) -> list[str]:
    """Split off punctuation, hyphens and clitics: "don't" gives "do" and "n't"."""
    return [text] if text.isalpha() else _TOKEN.findall(straighten(text))
