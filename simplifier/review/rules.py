"""What outranks the checks in one block: its locks and the glossary."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from simplifier.checks import KINDS
from simplifier.findings import Finding, Lock, Suggestion
from simplifier.formats.blocks import OBJECT, Block
from simplifier.review.context import Context
from simplifier.review.glossary import KEEP, Term
from simplifier.review.locks import lock_at, locked_spans
from simplifier.review.options import Options
from simplifier.text.edits import Span, before_and_after
from simplifier.text.meaning import meaning_warnings

KEPT = "kept"
REPEATED = "repeated"
"""Why a hard term has no finding after its first use."""


@dataclass(frozen=True)
class Rules:
    block: Block
    locks: Sequence[tuple[Span, Lock]]
    terms: Sequence[tuple[Span, Term]]

    @classmethod
    def of(cls, block: Block, context: Context, options: Options) -> "Rules":
        locks = locked_spans(block, context, options.unlocked)
        return cls(block, locks, list(options.glossary.find(block.text)))

    @property
    def kept(self) -> list[Span]:
        return [span for span, term in self.terms if term.rule == KEEP]

    def spared(self, place: Span) -> str:
        """Why a word is not to be highlighted, however hard it is, or an empty string."""
        kept = any(span.overlaps(place) for span in self.kept)
        return KEPT if kept else lock_at(self.locks, place) or ""

    def quotes(self, place: Span) -> bool:
        return any(reason == "quotation" and span.overlaps(place) for span, reason in self.locks)

    def keeps(self, finding: Finding) -> bool:
        return any(_covers(span, finding) for span in self.kept)

    def leave_alone(self, suggestion: Suggestion) -> bool:
        """Whether all that is locked or kept still stands after a suggestion, if elsewhere."""
        text, edits = self.block.text, suggestion.edits
        reach = Span(edits[0].start, edits[-1].end)
        touched = [s for s in (*self.kept, *(s for s, _ in self.locks)) if s.overlaps(reach)]
        _, after = before_and_after(text, edits, touched)
        return all(text[span.start : span.end].lower() in after.lower() for span in touched)

    def apply(self, finding: Finding, calibrated: bool = True) -> Finding:
        """Lock a finding or its suggestions, and say which may be applied in bulk.

        Only a ``calibrated`` confidence is the chance that a suggestion is good.
        """
        locked = next((reason for span, reason in self.locks if _covers(span, finding)), None)
        open_to_bulk = KINDS[finding.kind].bulk and self.block.editable and not locked
        suggestions = (
            replace(
                each,
                bulk=open_to_bulk and (calibrated or each.source != "model") and self._safe(each),
            )
            for each in finding.suggestions
            if locked or self.leave_alone(each)
        )
        return replace(finding, locked=locked, suggestions=tuple(suggestions))

    def _safe(self, suggestion: Suggestion) -> bool:
        before, after = before_and_after(self.block.text, suggestion.edits)
        return OBJECT not in before and not meaning_warnings(before, after)


def _covers(span: Span, finding: Finding) -> bool:
    """A few words are covered by a part. A sentence or a clause can change around one."""
    if KINDS[finding.kind].bulk:
        return span.overlaps(finding.span)
    return span.start <= finding.start and finding.end <= span.end
