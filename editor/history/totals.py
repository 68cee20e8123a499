"""A document's running totals of words and characters."""

from collections.abc import Iterable

from editor.models import Document
from simplifier.formats import limits
from simplifier.text.readability import WORD


def count_text(document: Document, removed: Iterable[str], added: Iterable[str]) -> None:
    """Keep the document's totals in step with its text, and within the limits."""
    words = characters = 0
    for sign, texts in ((-1, removed), (1, added)):
        for text in texts:
            words += sign * len(WORD.findall(text))
            characters += sign * len(text)
    if characters > 0:
        limits.check_count(document.words + words, limits.MAX_WORDS, "words")
        limits.check_count(document.characters + characters, limits.MAX_CHARACTERS, "characters")
    document.words += words
    document.characters += characters
