"""The reading grade that a document aims at, and what a suggestion gains towards it."""

from collections.abc import Sequence

from simplifier.text.edits import Edit, Span, before_and_after
from simplifier.text.readability import Counts, count
from simplifier.text.splitting import split_sentences

TARGET_GRADES = {"general": 8, "b2": 8, "b1": 6, "child": 4, "a2": 4}


def grade_gain(text: str, sentence: Span, edits: Sequence[Edit]) -> float | None:
    """How many grades lower a sentence reads after the edits. A list's item counts as one."""
    before, after = before_and_after(text, edits, [sentence])
    parts = (part for line in after.splitlines() for part in split_sentences(line))
    old = count(before, [Span(0, len(before))]).grade
    new = sum((count(part, [Span(0, len(part))]) for part in parts), Counts()).grade
    return None if old is None or new is None else round(old - new, 1)
