"""What is never simplified: names, numbers, code, URLs and e-mail addresses."""

import re
from collections.abc import Sequence

from simplifier.text.edits import Span
from simplifier.text.inflection import known_lemmas
from simplifier.text.tokens import CONTENT_POS

CODE = re.compile(r"```.*?```|(?<!`)`[^`\n]{1,500}`(?!`)", re.DOTALL)
CHUNK = re.compile(r"\S+")
TECHNICAL = re.compile(
    r"://|\w@\w|[_\\={}<>]|\w\(\)|^\W{0,2}(?:--?|[/#@$])[a-z]|[a-z]{2}\.[a-z]{2}|/\w+/\w+/"
)
OPENERS = frozenset({":", '"', "(", ")", "[", "-", "*", "•", "'", "."})
MIN_TITLE_WORDS = 4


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


def is_opaque(cased: str, pos: str, first: bool) -> bool:
    """Whether a word, after ``true_case``, is a name, a number or a symbol."""
    if any(map(str.isdigit, cased)) or pos in ("NUM", "SYM"):
        return True
    if not any(map(str.isalpha, cased)):
        return pos in CONTENT_POS or pos == "PROPN"
    function_word = pos in ("DET", "PRON", "ADP", "SCONJ", "CCONJ", "AUX")
    return not cased.islower() and not (first and function_word)
