"""What the engine returns."""

from dataclasses import dataclass, replace
from typing import Literal

from simplifier.text.edits import Edit, Span

Lock = Literal["quotation", "defined term"]

CONFIDENT = 0.8
"""The confidence from which a suggestion may be applied without a look at each one."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    """``text`` is the replacement as it will stand; ``edits`` also repair what is around it.

    In an edit's text, a blank line starts a paragraph and a line that starts with "- " an item.
    """

    text: str
    confidence: float
    edits: tuple[Edit, ...]
    label: str = ""
    """What it does, such as "Make a list", where its text is too long to say so at a glance."""
    source: str = "model"
    bulk: bool = False
    """Whether it may be applied without a look, if its confidence is high enough."""


@dataclass(frozen=True, slots=True)
class Finding:
    """Something to tell the editor about a span, with suggestions, best first. There may be none.

    ``message`` gives the reason in plain words. ``context`` is the span that the finding depends
    on, if that is more than its own and its edits'. ``locked`` says why it should be left alone
    unless the editor insists. ``rule`` is that of the glossary's term, if it matches one.
    """

    start: int
    end: int
    text: str
    difficulty: float = 1.0
    suggestions: tuple[Suggestion, ...] = ()
    definition: str | None = None
    lemma: str = ""
    tag: str = ""
    locked: Lock | None = None
    kind: str = "word"
    message: str = ""
    context: Span | None = None
    rule: str = ""

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    def moved(self, by: int) -> "Finding":
        suggestions = (
            replace(each, edits=tuple(Edit(e.start + by, e.end + by, e.text) for e in each.edits))
            for each in self.suggestions
        )
        return replace(
            self,
            start=self.start + by,
            end=self.end + by,
            suggestions=tuple(suggestions),
            context=self.context and Span(self.context.start + by, self.context.end + by),
        )
