"""Prepare text for a tokenizer, and mend the slips of Stanza's compact one."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from simplifier.text.edits import Span
from simplifier.text.tokens import INVISIBLE, visible

MAX_SENTENCE_TOKENS = 150
MAX_PARAGRAPH = 20_000
MAX_WORD = 60
TYPOGRAPHY = {"’": "'", "‘": "'", "“": '"', "”": '"', "‑": "-", "‐": "-", "\n": "\n"}
PARAGRAPH = re.compile(
    rf"\S(?:(?!\n[^\S\n]*(?:\n|[-*•] |\d+[.)] )).){{0,{MAX_PARAGRAPH}}}\S*", re.DOTALL
)
OVERLONG = re.compile(rf"\S{{{MAX_WORD},}}")
PIECE = re.compile(r"[,;:!?\"()\[\]{}—–…/*]|[^,;:!?\"()\[\]{}—–…/*]+")
NUMERIC = re.compile(r"[\d.,:/]+")
WORD_ENDING = re.compile(r"(?<=[^\W\d]{2})(?:'[sS]|')$|(?<=[a-z]{5})\.$")
CLOSERS = frozenset("\"')]")
ABBREVIATIONS = frozenset("dr mr mrs ms prof st vs no fig sec e.g i.e u.s".split())


class PlainText:
    """A text without its invisible characters.

    It has straight quotes, and spaces for emoji, objects and control codes.
    """

    def __init__(self, source: str) -> None:
        shown = visible(source)
        table = {
            ord(char): TYPOGRAPHY.get(char) or (" " if _is_blank(char) else char)
            for char in set(shown)
        }
        self.text = shown.translate(table)
        self._offsets = (
            [at for at, char in enumerate(source) if char not in INVISIBLE]
            if len(shown) < len(source)
            else None
        )

    def in_source(self, spans: list[Span]) -> list[Span]:
        if (offsets := self._offsets) is None:
            return spans
        return [Span(offsets[span.start], offsets[span.end - 1] + 1) for span in spans]


def without_overlong(text: str) -> str:
    return OVERLONG.sub(lambda found: " " * len(found[0]), text)


def paragraphs(text: str) -> list[Span]:
    """Runs of lines up to a blank line or a list marker. No sentence crosses them."""
    return [Span(*found.span()) for found in PARAGRAPH.finditer(text)]


def mend(text: str, sentences: Iterable[list[Span]]) -> Iterator[list[Span]]:
    """Take one paragraph's tokens, and keep only the sentence breaks that punctuation supports."""
    tokens: list[Span] = []
    proposed = set()
    for sentence in sentences:
        proposed.add(sentence[0].start)
        for token in sentence:
            for piece in _split(text, token):
                if tokens and _continues_word(text, tokens[-1], piece):
                    piece = Span(tokens.pop().start, piece.end)
                tokens.append(piece)
    first = 0
    for at in range(1, len(tokens)):
        if at - first >= MAX_SENTENCE_TOKENS or _breaks(text, tokens, at, proposed):
            yield tokens[first:at]
            first = at
    if tokens:
        yield tokens[first:]


def _is_blank(char: str) -> bool:
    category = unicodedata.category(char)
    return category[0] in "CZ" or category in ("So", "Sk") or char == "\ufe0f"


def _split(text: str, token: Span) -> Iterator[Span]:
    """Part a word from spaces and punctuation that the tokenizer left on it."""
    word = text[token.start : token.end]
    if word.isalpha() or NUMERIC.fullmatch(word):
        yield token
        return
    for chunk in re.finditer(r"\S+", word):
        for piece in PIECE.finditer(word, *chunk.span()):
            start, end = token.start + piece.start(), token.start + piece.end()
            if ending := WORD_ENDING.search(piece[0]):
                yield Span(start, start + ending.start())
                start += ending.start()
            yield Span(start, end)


def _continues_word(text: str, before: Span, token: Span) -> bool:
    touching = before.end == token.start and text[before.end - 1 : token.start + 1].isalnum()
    return touching and text[token.start : token.end].lower() not in ("n't", "not")


def _breaks(text: str, tokens: list[Span], at: int, proposed: set[int]) -> bool:
    def word(index: int) -> str:
        return text[tokens[index].start : tokens[index].end] if index >= 0 else ""

    gap = text[tokens[at - 1].end : tokens[at].start]
    if not gap:
        return False
    last = at - 2 if word(at - 1) in CLOSERS else at - 1
    if not word(last).endswith((".", "!", "?")):
        return "\n" in gap and tokens[at].start in proposed and word(at)[0].isupper()
    stem = word(last - 1) if word(last) == "." else word(last).rstrip(".")
    if stem.lower() in ABBREVIATIONS or (len(stem) == 1 and stem.isupper()):
        return False
    if word(at)[0].islower():
        return False
    return tokens[at].start in proposed or (len(word(last)) == 1 and word(at)[0].isupper())
