"""What retraining learns from, and how much of it is enough. Safe to import in the web process.

A label that is not ``random`` was sought out, such as where the model was unsure. It is learned
from, but would bias a score, so it is left out of them.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from simplifier.errors import InputError

MIN_LABELS = 20


@dataclass(frozen=True, slots=True)
class ComplexityLabel:
    """Whether readers find ``text[start:end]`` hard."""

    text: str
    start: int
    end: int
    complex: bool
    random: bool = True

    @property
    def subject(self) -> Hashable:
        return self.start, self.end


@dataclass(frozen=True, slots=True)
class SubstituteLabel:
    """Whether ``substitute`` fits in place of ``text[start:end]`` and is simpler.

    Unless the substitute is ``approved``, the label is used only if the shipped model proposes it
    there. A ``private`` one is from a document that others may not read.
    """

    text: str
    start: int
    end: int
    substitute: str
    good: bool
    random: bool = True
    approved: bool = False
    private: bool = False

    @property
    def subject(self) -> Hashable:
        return self.start, self.end, self.substitute.lower()


@dataclass(frozen=True, slots=True)
class RewriteLabel:
    """Whether an editor would accept ``rewrite`` for the sentence ``text``."""

    text: str
    rewrite: str
    good: bool
    random: bool = True
    private: bool = False

    @property
    def subject(self) -> Hashable:
        return " ".join(self.rewrite.split())


@dataclass
class Labels:
    complexity: Sequence[ComplexityLabel] = ()
    substitutes: Sequence[SubstituteLabel] = ()
    rewrites: Sequence[RewriteLabel] = ()

    def __len__(self) -> int:
        return len(self.complexity) + len(self.substitutes) + len(self.rewrites)

    @property
    def shortfall(self) -> str:
        """Empty if there are enough of at least one kind."""
        if max(map(len, (self.complexity, self.substitutes, self.rewrites))) >= MIN_LABELS:
            return ""
        return (
            f"There are too few labels to retrain. It needs at least {MIN_LABELS} labelled words "
            f"(there are {len(self.complexity)}), {MIN_LABELS} judged substitutes (there are "
            f"{len(self.substitutes)}) or {MIN_LABELS} judged rewrites (there are "
            f"{len(self.rewrites)})."
        )

    def check_enough(self) -> None:
        if self.shortfall:
            raise InputError(self.shortfall)
