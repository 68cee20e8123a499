"""Passive verbs, as a pattern of tags: a form of "be" or "get", adverbs, a past participle."""

from collections.abc import Iterator

from simplifier.checks.passages import Check, Passage
from simplifier.findings import Finding
from simplifier.models.manifest import ModelFiles

MESSAGE = "This is in the passive voice. Say who acts."


def load(files: ModelFiles) -> Check:
    return lambda passages: map(_findings, passages)


def _findings(passage: Passage) -> Iterator[Finding]:
    for sentence in passage.sentences:
        start = None
        for token in sentence.tokens:
            if token.lemma in ("be", "get") and token.text[0].isalpha():
                start = token.start if start is None else start
            elif token.tag == "VBN" and start is not None:
                text = sentence.source[start : token.end]
                yield Finding(start, token.end, text, message=MESSAGE)
                start = None
            elif not token.tag.startswith("RB"):
                start = None
