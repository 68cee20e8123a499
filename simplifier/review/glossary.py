"""An organisation's own rules for words, which outrank the model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from simplifier.findings import Finding
from simplifier.text.edits import Span
from simplifier.text.fitting import fit
from simplifier.text.phrases import Phrases, inflect_like
from simplifier.text.tokens import Sentence, Target, find_target

KEEP, PREFER, EXPLAIN = "keep", "prefer", "explain"


class Term(Protocol):
    """Its ``rule`` is to keep it, flag it, prefer its ``replacement``, or explain it."""

    phrase: str
    rule: str
    replacement: str
    definition: str


Glossary = Phrases[Term]


def flagged_terms(
    sentences: Sequence[Sentence], uses: Sequence[tuple[Span, Term]]
) -> Iterator[tuple[Span, Target]]:
    """The uses of terms in these sentences that must be flagged, however easy they are."""
    for span, term in uses:
        if term.rule != KEEP and any(s.start <= span.start < s.end for s in sentences):
            target = find_target(sentences, span.start, span.end)
            if not (term.phrase.islower() and _is_name(target)):
                yield span, target


def advise(finding: Finding, text: str, glossary: Glossary) -> Finding:
    """Give a word's finding what the glossary says of it."""
    if (term := glossary.get(finding.text)) is None:
        return finding
    suggestions = () if term.rule in (KEEP, EXPLAIN) else finding.suggestions
    if term.rule == PREFER:
        wording = inflect_like(term.replacement, term.phrase, finding.text, finding.tag)
        first = replace(fit(text, finding.start, finding.end, wording), source="glossary")
        if first.text.lower() != finding.text.lower():
            suggestions = (first, *(s for s in suggestions if s.text.lower() != first.text.lower()))
    return replace(
        finding,
        rule=term.rule,
        message=f"Your glossary lists “{finding.text}”.",
        definition=term.definition or finding.definition,
        suggestions=suggestions,
    )


def _is_name(target: Target) -> bool:
    return target.first > 0 and target.text.istitle() and all(t.opaque for t in target.tokens)
