"""What retraining learns from, and how much of it is enough. Safe to import in the web process.

A label that is not ``random`` was sought out, such as where the model was unsure. It is learned
from, but would bias a score, so it is left out of them.
"""

from collections.abc import Sequence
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


@dataclass
class Labels:
    complexity: Sequence[ComplexityLabel] = ()
    substitutes: Sequence[SubstituteLabel] = ()

    def __len__(self) -> int:
        return len(self.complexity) + len(self.substitutes)

    @property
    def shortfall(self) -> str:
        """Empty if there are enough of at least one kind."""
        if max(len(self.complexity), len(self.substitutes)) >= MIN_LABELS:
            return ""
        return (
            f"There are too few labels to retrain. It needs at least {MIN_LABELS} labelled words "
            f"(there are {len(self.complexity)}) or {MIN_LABELS} judged substitutes (there are "
            f"{len(self.substitutes)})."
        )

    def check_enough(self) -> None:
        if self.shortfall:
            raise InputError(self.shortfall)
