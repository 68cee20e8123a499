"""Find the sentences that are too long."""

from collections.abc import Iterator

from simplifier.checks.passages import Check, Passage
from simplifier.findings import Finding
from simplifier.models.manifest import ModelFiles
from simplifier.text.readability import LONG_SENTENCE, WORD


def load(files: ModelFiles) -> Check:
    return lambda passages: map(_findings, passages)


def _findings(passage: Passage) -> Iterator[Finding]:
    for sentence in passage.sentences:
        if (words := len(WORD.findall(sentence.text))) > LONG_SENTENCE:
            message = f"This sentence has {words} words."
            yield Finding(sentence.start, sentence.end, sentence.text, message=message)
