"""The reading grade that a document aims at, and what a suggestion gains towards it."""

from collections.abc import Sequence

from simplifier.text.edits import Edit, Span, before_and_after
from simplifier.text.readability import count
from simplifier.text.tokenizer import sentence_spans

TARGET_GRADES = {"general": 8, "b2": 8, "b1": 6, "child": 4, "a2": 4}


def grade_gain(text: str, sentence: Span, edits: Sequence[Edit]) -> float | None:
    """How many grades lower a sentence reads after the edits. A list's item counts as one."""
    before, after = before_and_after(text, edits, [sentence])
    old = count(before, [Span(0, len(before))]).grade
    new = count(after, sentence_spans(after)).grade
    return None if old is None or new is None else round(old - new, 1)
