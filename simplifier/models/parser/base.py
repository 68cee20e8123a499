"""What every parser offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from simplifier.text.edits import Span, check_span
from simplifier.text.tokens import Sentence, Target, find_target


class Parser(ABC):
    @abstractmethod
    def parse(self, texts: Sequence[str]) -> list[list[Sentence]]:
        """Return each text's sentences. A paragraph's parse depends on that paragraph alone."""

    def targets(self, requests: Sequence[tuple[str, int, int]]) -> list[Target]:
        """Turn each ``(text, start, end)`` into the whole tokens that it touches."""
        for request in requests:
            check_span(*request)
        texts = list(dict.fromkeys(text for text, _, _ in requests))
        parsed = dict(zip(texts, self.parse(texts), strict=True))
        return [find_target(parsed[text], start, end) for text, start, end in requests]

    def parse_within(
        self, texts: Sequence[str], stretches: Sequence[Sequence[Span]]
    ) -> list[list[Sentence]]:
        """Parse only some stretches of each text. They are in order, and hold whole sentences."""
        parsed = self.parse([_blanked(*pair) for pair in zip(texts, stretches, strict=True)])
        return [
            [replace(sentence, source=text) for sentence in sentences]
            for text, sentences in zip(texts, parsed, strict=True)
        ]


def _blanked(text: str, stretches: Sequence[Span]) -> str:
    """The same offsets, with line ends in place of what is not to be read."""
    kept = ""
    for span in stretches:
        kept += "\n" * (span.start - len(kept))
        kept += text[len(kept) : span.end]
    return kept
