"""What is never simplified: names, numbers, code, URLs and e-mail addresses."""

import re
from collections.abc import Sequence

from simplifier.text.edits import Span
from simplifier.text.function_words import FUNCTION_WORDS, LETTERED
from simplifier.text.inflection import known_lemmas
from simplifier.text.tokens import CONTENT_POS

CODE = re.compile(r"```.*?```|(?<!`)`[^`\n]{1,500}`(?!`)", re.DOTALL)
CHUNK = re.compile(r"\S+")
TECHNICAL = re.compile(
    r"://|\w@\w|[_\\={}<>]|\w\(\)|^\W{0,2}(?:--?|[/#@$])[a-z]|[a-z]{2}\.[a-z]{2}|/\w+/\w+/"
)
OPENERS = frozenset({":", '"', "(", ")", "[", "-", "*", "•", "'", "."})
MIN_TITLE_WORDS = 4
KNOWN_TO_A_NAME = 2
"""A title has at least this many ordinary words for each word that the dictionary lacks."""


def technical_spans(text: str) -> list[Span]:
    """Code, addresses, paths and identifiers."""
    chunks = (found for found in CHUNK.finditer(text) if TECHNICAL.search(found[0]))
    return [Span(*found.span()) for found in (*CODE.finditer(text), *chunks)]


def true_case(words: Sequence[str]) -> list[str]:
    """Lower the capitals that come from a word's place, shouting or a title, not from a name."""
    long = [word for word in words if word.isalpha() and len(word) > 3]
    title = len(long) >= MIN_TITLE_WORDS and all(word[0].isupper() for word in long)
    title = title and words[-1] != "." and all(known_lemmas(word.lower()) for word in long)
    cased = []
    for at, word in enumerate(words):
        before = words[at - 1] if at else ":"
        after = words[at + 1] if at + 1 < len(words) else ""
        known = bool(known_lemmas(word.lower()))
        if word.isupper() and len(word) > 1:
            shouted = any(other.isupper() and len(other) > 1 for other in (before, after))
            lower = (shouted and (known or len(word) <= 4)) or (known and len(word) > 5)
        else:
            opens = before in OPENERS or (at == 1 and not any(map(str.isalpha, before)))
            in_name = after[:1].isupper() and after != "I"
            lower = word.istitle() and known and (title or (opens and not in_name))
        cased.append(word.lower() if lower and word != "I" else word)
    return cased


def in_sentence_case(words: Sequence[str]) -> Sequence[str]:
    """Respell a heading in title case, however short. Anything else stays as it is."""
    if not _is_title(words):
        return words
    first = next(at for at, word in enumerate(words) if word.isalpha())
    respelt = list(words)
    for at, word in enumerate(words[first + 1 :], first + 1):
        lower = word.lower()
        letter = word == "I" or (word == "A" and words[at - 1].lower() in LETTERED)
        if word.istitle() and not letter and (lower in FUNCTION_WORDS or known_lemmas(lower)):
            respelt[at] = lower
    return respelt


def _is_title(words: Sequence[str]) -> bool:
    """Whether these are mostly ordinary words that all have capitals, as in a heading."""
    content = [
        word
        for before, word in zip(("", *words), words, strict=False)
        if word.isalpha() and before != "-" and word.lower() not in FUNCTION_WORDS
    ]
    if words[-1] in (".", ",", ";") or not all(word[0].isupper() for word in content):
        return False
    known = [bool(known_lemmas(word.lower())) for word in content if not word.isupper()]
    return sum(known) >= max(1, KNOWN_TO_A_NAME * known.count(False))


def keeps_case(cased: str, first: bool) -> bool:
    """Foretell ``is_opaque`` for a word that has no tag yet."""
    if any(map(str.isdigit, cased)):
        return True
    return cased != cased.lower() and not (first and cased.lower() in FUNCTION_WORDS)


def is_opaque(cased: str, pos: str, first: bool) -> bool:
    """Whether a word, after ``true_case``, is a name, a number or a symbol."""
    if any(map(str.isdigit, cased)) or pos in ("NUM", "SYM"):
        return True
    if not any(map(str.isalpha, cased)):
        return pos in CONTENT_POS or pos == "PROPN"
    function_word = pos in ("DET", "PRON", "ADP", "SCONJ", "CCONJ", "AUX")
    return not cased.islower() and not (first and function_word)
