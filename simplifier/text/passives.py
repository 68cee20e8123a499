"""Passive verbs, as a pattern of tags: a form of "be" or "get", adverbs, a past participle."""

from collections.abc import Iterator

from simplifier.text.edits import Span
from simplifier.text.tokens import Sentence


def passives(sentence: Sentence) -> Iterator[Span]:
    start = None
    for token in sentence.tokens:
        if token.lemma in ("be", "get") and token.text[0].isalpha():
            start = token.start if start is None else start
        elif token.tag == "VBN" and start is not None:
            yield Span(start, token.end)
            start = None
        elif not token.tag.startswith("RB"):
            start = None
