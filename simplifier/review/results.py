"""What a review says of one block."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from simplifier.findings import Finding
from simplifier.formats.blocks import Block
from simplifier.text.edits import Span


@dataclass(frozen=True, slots=True)
class RatedWord:
    """A content word or known phrase, hard or not. ``tag`` is its Penn Treebank tag.

    ``level`` indexes ``audiences.LEVELS``. ``spared`` says why it is left alone: it is
    locked, kept or repeated.
    """

    start: int
    end: int
    difficulty: float
    lemma: str
    tag: str
    level: int
    spared: str = ""


@dataclass(frozen=True, slots=True)
class Review:
    """``words`` do not overlap, and nor do ``findings`` of one kind. All are in reading order."""

    block: Block
    sentences: tuple[Span, ...]
    words: tuple[RatedWord, ...]
    findings: tuple[Finding, ...]


def joined(text: str, parts: Iterable[tuple[int, Review]]) -> Review:
    """One review of a text, from those of its paragraphs, each with the offset where it starts."""
    placed = list(parts)
    return Review(
        Block("", text),
        tuple(Span(s.start + at, s.end + at) for at, part in placed for s in part.sentences),
        tuple(
            replace(w, start=w.start + at, end=w.end + at)
            for at, part in placed
            for w in part.words
        ),
        tuple(finding.moved(at) for at, part in placed for finding in part.findings),
    )
