"""The four stages that every pipeline is made of. Each takes a batch and returns new values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from simplifier.text.tokens import Sentence, Target

ABSORBS = "absorbs"
"""The feature of a candidate that replaces the word after its target too, as "follow" does in
"comply with"."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A word or phrase in lower case, inflected like its target.

    ``features`` holds what its generator knows about it. A ranker sets ``score``, from 0 to 1.
    """

    text: str
    features: Mapping[str, float] = field(default_factory=dict)
    score: float = 0.0


Pools = Sequence[Sequence[Candidate]]
"""One pool of candidates for each target of a batch."""


class Identifier(Protocol):
    def difficulties(self, targets: Sequence[Target]) -> Sequence[float]:
        """Rate each target from 0 to 1. From 0.5 it is hard for a general reader."""


class Generator(Protocol):
    def generate(self, targets: Sequence[Target]) -> Pools:
        """Propose candidates, each once, and never a form of the target."""


class Selector(Protocol):
    def select(self, targets: Sequence[Target], pools: Pools) -> Pools:
        """Drop the candidates that do not fit."""


class Ranker(Protocol):
    def rank(self, targets: Sequence[Target], pools: Pools) -> Pools:
        """Score every candidate and return them all, best first."""


def content_words(sentence: Sentence) -> list[Target]:
    return [Target(sentence, at, at + 1) for at, t in enumerate(sentence.tokens) if t.is_content]


@dataclass(frozen=True)
class Stages:
    """``check`` keeps the ranked candidates that are worth showing.

    ``targets`` lists what the identifier rates in a sentence, in order and without overlaps.
    """

    identifier: Identifier
    generator: Generator
    selector: Selector | None
    ranker: Ranker
    check: Selector | None = None
    targets: Callable[[Sentence], Iterable[Target]] = content_words

    def substitutes(self, targets: Sequence[Target]) -> Pools:
        """Generate, select, rank and check."""
        pools = self.generator.generate(targets)
        if self.selector:
            pools = self.selector.select(targets, pools)
        pools = self.ranker.rank(targets, pools)
        return self.check.select(targets, pools) if self.check else pools
