"""What retraining learns from, and how much of it is enough. Safe to import in the web process.

A label that is not ``random`` was sought out, such as where the model was unsure. It is learned
from, but would bias a score, so it is left out of them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from simplifier.errors import InputError

MIN_COMPLEXITY_LABELS = 20
MIN_SUBSTITUTE_LABELS = 20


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
    """Whether ``substitute`` fits in place of ``text[start:end]`` and is simpler."""

    text: str
    start: int
    end: int
    substitute: str
    good: bool
    random: bool = True


def check_enough(
    complexity: Sequence[ComplexityLabel], substitutes: Sequence[SubstituteLabel]
) -> None:
    """Raise ``InputError`` unless there are enough labels of at least one kind."""
    if len(complexity) < MIN_COMPLEXITY_LABELS and len(substitutes) < MIN_SUBSTITUTE_LABELS:
        raise InputError(
            f"There are too few labels to retrain. It needs at least {MIN_COMPLEXITY_LABELS} "
            f"labelled words (there are {len(complexity)}) or {MIN_SUBSTITUTE_LABELS} judged "
            f"substitutes (there are {len(substitutes)})."
        )
