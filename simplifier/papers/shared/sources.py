"""What the papers' generators share: inflecting candidates, and joining several sources."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from simplifier.stages import Candidate, Pools
from simplifier.text.inflection import forms
from simplifier.text.tokens import Target


class Source(ABC):
    @abstractmethod
    def propose(self, target: Target) -> Iterable[Candidate]:
        """Yield candidates inflected like the target. Of repeats, the first counts."""

    def generate(self, targets: Sequence[Target]) -> Pools:
        return [self.pool(target) for target in targets]

    def pool(self, target: Target) -> list[Candidate]:
        own = forms(target.word) | forms(target.lemma)
        distinct: dict[str, Candidate] = {}
        for candidate in self.propose(target):
            if candidate.text not in own:
                distinct.setdefault(candidate.text, candidate)
        return list(distinct.values())


@dataclass(frozen=True)
class AllOf(Source):
    sources: Sequence[Source]

    def propose(self, target: Target) -> Iterable[Candidate]:
        return (candidate for source in self.sources for candidate in source.propose(target))


@dataclass(frozen=True)
class FirstOf(Source):
    """The candidates of the first source that has any."""

    sources: Sequence[Source]

    def propose(self, target: Target) -> Iterable[Candidate]:
        return next(filter(None, (source.pool(target) for source in self.sources)), [])
