"""What the engine returns."""

from dataclasses import dataclass
from typing import Literal

from simplifier.text.edits import Edit, Span

CONFIDENT = 0.8
"""The confidence from which a suggestion may be applied without a look at each one."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    """``text`` is the replacement as it will stand; ``edits`` also repair what is around it."""

    text: str
    confidence: float
    edits: tuple[Edit, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """A hard word or phrase, with its suggestions, best first. There may be none.

    ``locked`` says why it should be left alone unless the editor insists.
    """

    start: int
    end: int
    text: str
    difficulty: float
    suggestions: tuple[Suggestion, ...] = ()
    definition: str | None = None
    lemma: str = ""
    tag: str = ""
    locked: Literal["quotation", "defined term"] | None = None


@dataclass(frozen=True, slots=True)
class RatedWord:
    """A content word or known phrase, hard or not. ``tag`` is its Penn Treebank tag."""

    start: int
    end: int
    difficulty: float
    lemma: str
    tag: str


@dataclass(frozen=True, slots=True)
class Analysis:
    """All that is known about one text.

    ``words`` do not overlap, and ``findings`` are those of them that reach the threshold.
    """

    findings: tuple[Finding, ...]
    words: tuple[RatedWord, ...]
    sentences: tuple[Span, ...]
    passives: tuple[Span, ...]
