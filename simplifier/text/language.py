"""Tell English from other languages, with Compact Language Detector 2."""

import re

import pycld2

from simplifier.errors import InputError

_WORD = re.compile(r"[^\W\d_]+")
_SAMPLE = 20_000
_SHORTEST = 15
"""In bytes of words without a capital. Names, addresses and labels have fewer."""
_SOME_ENGLISH = 25
"""The percentage of a paragraph from which its English is worth checking."""
_NO_ANSWER = frozenset({"un", "ia", "ie", "eo", "vo", "tlh", "zzp", "sco"})
"""Unknown; invented languages; and Scots. The detector gives these for unusual English."""


def is_foreign(text: str) -> bool:
    """Whether a paragraph is running text in another language. In doubt, it is not."""
    text = text[:_SAMPLE]
    words = _WORD.findall(text)
    common = [word for word in words if not word[0].isupper()]
    listed = 2 * (text.count(",") + text.count("\n") + 1) > max(len(words), 2)
    if listed or 3 * len(common) < len(words) or len("".join(common).encode()) < _SHORTEST:
        return False
    shares = _languages(text)
    return bool(shares) and shares.get("en", 0) < _SOME_ENGLISH


def check_english(text: str) -> None:
    """Raise ``InputError`` if a text is in another language and has no line in English."""
    if is_foreign(" ".join(text[:_SAMPLE].split())) and not any(
        "en" in _languages(line) and len(line.split()) > 3 for line in text.splitlines()
    ):
        raise InputError("This text does not seem to be in English. Simplifier reads English only.")


def _languages(text: str) -> dict[str, int]:
    """The percentage of the text in each language, by its code."""
    letters = " ".join(_WORD.findall(text))  # The detector refuses control characters.
    _, _, found = pycld2.detect(letters, isPlainText=True, bestEffort=True)
    return {code: percent for _, code, percent, _ in found if code not in _NO_ANSWER}
