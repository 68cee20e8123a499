"""What every parser offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from simplifier.errors import InputError
from simplifier.text.tokens import Sentence, Target, find_target


class Parser(ABC):
    @abstractmethod
    def parse(self, texts: Sequence[str]) -> list[list[Sentence]]:
        """Return each text's sentences. A paragraph's parse depends on that paragraph alone."""

    def targets(self, requests: Sequence[tuple[str, int, int]]) -> list[Target]:
        """Turn each ``(text, start, end)`` into the whole tokens that it touches."""
        for text, start, end in requests:
            if not 0 <= start < end <= len(text):
                raise InputError(
                    f"{start} to {end} is not a span of this text of {len(text)} characters."
                )
        texts = list(dict.fromkeys(text for text, _, _ in requests))
        parsed = dict(zip(texts, self.parse(texts), strict=True))
        return [find_target(parsed[text], start, end) for text, start, end in requests]
