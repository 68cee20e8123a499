"""From Stanza's tags to tokens: check tags against the dictionary, and join compounds."""

from collections.abc import Collection, Sequence

from simplifier.text.edits import Span
from simplifier.text.inflection import BASE_TAGS, TAGS, known_lemmas, lemma_of, tags_of
from simplifier.text.opaque import is_opaque
from simplifier.text.tokens import CONTENT_POS, Token

SINGULAR_ENDINGS = ("sis", "tis", "ss", "ous")
HYPHENS = frozenset("-‐‑")


def build_tokens(
    text: str,
    spans: Sequence[Span],
    words: Sequence[str],
    tags: Sequence[tuple[str, str]],
    hidden: Collection[int],
) -> tuple[Token, ...]:
    """Make one sentence's tokens. ``words`` are true-cased; those in ``hidden`` are opaque."""
    tokens: list[Token] = []
    for at, (span, word, (pos, tag)) in enumerate(zip(spans, words, tags, strict=True)):
        opaque = at in hidden or is_opaque(word, pos, first=at == 0)
        if not opaque:
            pos, tag = _checked(word, pos, tag)
        lower = word.lower()
        lemma = lower if opaque or (tag in BASE_TAGS and pos != "AUX") else lemma_of(lower, pos)
        token = Token(text[span.start : span.end], span.start, span.end, pos, tag, lemma, opaque)
        if _ends_compound(tokens, token):
            token = _compound(text, tokens[-2], token)
            del tokens[-2:]
        tokens.append(token)
    return tuple(tokens)


def _checked(word: str, pos: str, tag: str) -> tuple[str, str]:
    """A compact tagger has to guess at rare words, which are the ones that matter here."""
    if pos == "PROPN":
        pos, tag = "NOUN", "NNS" if tag == "NNPS" else "NN"
    if pos not in CONTENT_POS:
        return pos, tag
    if tag == "NNS" and word.endswith(SINGULAR_ENDINGS):
        tag = "NN"
    readings = {other: found for other in TAGS if (found := tags_of(word, other))}
    participle = pos in ("ADJ", "NOUN") and word.endswith(("ed", "ing"))
    if readings and pos not in known_lemmas(word) and pos != "ADV" and not participle:
        pos = next(iter(readings))
    allowed = readings.get(pos) or TAGS[pos]
    return pos, tag if tag in allowed or (tag == "VBP" and "VB" in allowed) else allowed[0]


def _ends_compound(tokens: Sequence[Token], last: Token) -> bool:
    if len(tokens) < 2 or tokens[-1].text not in HYPHENS:
        return False
    first, hyphen = tokens[-2:]
    touching = first.end == hyphen.start and hyphen.end == last.start
    return touching and first.text[-1].isalnum() and last.text[0].isalnum()


def _compound(text: str, first: Token, last: Token) -> Token:
    """Join "self", "-" and "sufficient", so that no part is replaced alone."""
    pos, tag = ("NOUN", last.tag) if last.pos == "NOUN" else ("ADJ", "JJ")
    ending = last.lemma if pos == "NOUN" else last.text.lower()
    lemma = f"{first.text.lower()}-{ending}"
    whole = text[first.start : last.end]
    return Token(whole, first.start, last.end, pos, tag, lemma, first.opaque or last.opaque)
