"""From tags to tokens: mend tags, find lemmas and join compounds."""

from collections.abc import Callable, Sequence

from simplifier.text.inflection import BASE_TAGS, TAGS, known_lemmas, lemma_of, pos_of, tags_of
from simplifier.text.opaque import is_opaque
from simplifier.text.tokens import CONTENT_POS, Token
from simplifier.text.words import Words

SINGULAR_ENDINGS = ("sis", "tis", "ss", "ous")
Mend = Callable[[str, str, str], tuple[str, str]]
"""From a content word and its two tags to better tags."""


def build_tokens(words: Words, tags: Sequence[tuple[str, str]], mend: Mend) -> tuple[Token, ...]:
    """Make a token of each of ``words.parts()``."""
    tokens = []
    for part in words.parts():
        token, *others = (_token(words, at, *tags[at], mend) for at in part[::2])
        for other in others:
            token = _compound(words.source, token, other)
        tokens.append(token)
    return tuple(tokens)


def _token(words: Words, at: int, pos: str, tag: str, mend: Mend) -> Token:
    span, word = words.spans[at], words.cased[at]
    opaque = at in words.hidden or is_opaque(word, pos, first=at == 0)
    if not opaque and pos == "PROPN":
        pos, tag = "NOUN", "NNS" if tag == "NNPS" else "NN"
    if not opaque and pos in CONTENT_POS:
        pos, tag = mend(word, pos, tag)
    lower = word.lower()
    lemma = lower if opaque or (tag in BASE_TAGS and pos != "AUX") else lemma_of(lower, pos)
    text = words.source[span.start : span.end]
    return Token(text, span.start, span.end, pos, tag, lemma, opaque)


def consistent(word: str, pos: str, tag: str) -> tuple[str, str]:
    """Trust the part of speech, and give it a tag of its own kind."""
    return pos, tag if pos_of(tag) == pos or tag == "WRB" else TAGS[pos][0]


def by_dictionary(word: str, pos: str, tag: str) -> tuple[str, str]:
    """A compact tagger has to guess at rare words, which are the ones that matter here."""
    if tag == "NNS" and word.endswith(SINGULAR_ENDINGS):
        tag = "NN"
    readings = {other: found for other in TAGS if (found := tags_of(word, other))}
    participle = pos in ("ADJ", "NOUN") and word.endswith(("ed", "ing"))
    if readings and pos not in known_lemmas(word) and pos != "ADV" and not participle:
        pos = next(iter(readings))
    allowed = readings.get(pos) or TAGS[pos]
    return pos, tag if tag in allowed or (tag == "VBP" and "VB" in allowed) else allowed[0]


def _compound(text: str, first: Token, last: Token) -> Token:
    """Join "self", "-" and "sufficient", so that no part is replaced alone."""
    pos, tag = ("NOUN", last.tag) if last.pos == "NOUN" else ("ADJ", "JJ")
    ending = last.lemma if pos == "NOUN" else last.lower
    lemma = f"{first.lower}-{ending}"
    whole = text[first.start : last.end]
    return Token(whole, first.start, last.end, pos, tag, lemma, first.opaque or last.opaque)
