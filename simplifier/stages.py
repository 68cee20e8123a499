"""The four stages that every pipeline is made of. Each takes a batch and returns new values."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from simplifier.text.tokens import Sentence, Target


class Listing(NamedTuple):
    """Where the lexicon lists a candidate: in how many senses, and how in the first of them."""

    listed: int = 0
    sense: int = 0
    same_pos: bool = False
    governs: bool = False
    cue_lead: float = 0.0
    place: float = 0.0
    looseness: int = 0


class Usual(NamedTuple):
    """Whether it is a usual substitute in official text: one over its place there, and if sure."""

    place: float = 0.0
    sure: bool = False


class ContextFit(NamedTuple):
    """The encoder's log-probabilities of a candidate and its target, and their word pieces."""

    seen: float = 0.0
    blank: float = 0.0
    pieces: int = 0
    target_blank: float = 0.0
    target_pieces: int = 0


class Votes(NamedTuple):
    """What judged uses of the target say of a candidate. The last four hold for the whole pool."""

    vote: float = 0.0
    even_vote: float = 0.0
    loose_vote: float = 0.0
    graded_vote: float = 0.0
    nearest_for: float = 0.0
    nearest_against: float = 0.0
    vote_by_word_before: float = 0.0
    vote_by_word_after: float = 0.0
    precedents: float = 0.0
    nearest_precedent: float = 0.0
    replaceable: float = 0.0
    best_vote: float = 0.0


class RuleScores(NamedTuple):
    """The scores of a paraphrase rule, as far as its file has them (Kriz et al., section 4.2)."""

    simplification_score: float | None = None
    paraphrase_score: float | None = None
    ppdb1_score: float | None = None
    google_similarity: float | None = None
    agiga_similarity: float | None = None
    independence: float | None = None

    def known(self) -> dict[str, float]:
        return {name: value for name, value in self._asdict().items() if value is not None}


@dataclass(frozen=True, slots=True)
class Candidate:
    """A word or phrase in lower case, inflected like its target, with what its sources know of it.

    A ranker sets ``score``, from 0 to 1. One that ``absorbs`` replaces the word after its target
    too, as "follow" does in "comply with".
    """

    text: str
    score: float = 0.0
    absorbs: bool = False
    usual: Usual = field(default_factory=Usual)
    listing: Listing = field(default_factory=Listing)
    rule: RuleScores = field(default_factory=RuleScores)
    fit: ContextFit = field(default_factory=ContextFit)
    votes: Votes = field(default_factory=Votes)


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
    Only if the stages are ``calibrated`` is a score the chance that an editor accepts a suggestion.
    """

    identifier: Identifier
    generator: Generator
    selector: Selector | None
    ranker: Ranker
    check: Selector | None = None
    targets: Callable[[Sentence], Iterable[Target]] = content_words
    calibrated: bool = False

    def substitutes(self, targets: Sequence[Target]) -> Pools:
        """Generate, select, rank and check."""
        pools = self.generator.generate(targets)
        if self.selector:
            pools = self.selector.select(targets, pools)
        pools = self.ranker.rank(targets, pools)
        return self.check.select(targets, pools) if self.check else pools
