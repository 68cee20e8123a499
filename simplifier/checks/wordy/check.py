"""Run the rules over each sentence, and keep the findings that do not overlap."""

from collections.abc import Iterator
from dataclasses import replace

from simplifier.checks.agreement import word_at
from simplifier.checks.passages import Check, Passage
from simplifier.checks.rewriting import Piece, rewrite, span_of, text_of
from simplifier.checks.wordy.buried import buried_actions, buried_verbs
from simplifier.checks.wordy.failure import failures, failures_to
from simplifier.checks.wordy.negatives import double_negatives
from simplifier.checks.wordy.pairs import and_or, doublets
from simplifier.checks.wordy.phrases import bases, listed_phrases
from simplifier.checks.wordy.remedies import Remedy
from simplifier.checks.wordy.shall import shall
from simplifier.findings import Finding, Suggestion
from simplifier.models.manifest import ModelFiles
from simplifier.text.dialect import convert
from simplifier.text.edits import Span
from simplifier.text.fitting import article
from simplifier.text.tokens import Sentence

RULES = (
    failures,
    listed_phrases,
    buried_verbs,
    buried_actions,
    failures_to,
    doublets,
    bases,
    double_negatives,
    and_or,
    shall,
)
"""Of two remedies that overlap, one with a wording is kept, and then that of the earlier rule."""
CONFIDENCE, NEXT_BEST = 0.9, 0.7


def load(files: ModelFiles) -> Check:
    return lambda passages: map(_findings, passages)


def _findings(passage: Passage) -> Iterator[Finding]:
    for sentence in passage.sentences:
        taken: set[int] = set()
        found = []
        remedies = [each for rule in RULES for each in rule(sentence)]
        for remedy in sorted(remedies, key=lambda each: not each.wordings):
            if taken.isdisjoint(remedy.flagged) and (
                finding := _finding(passage, sentence, remedy)
            ):
                taken.update(remedy.flagged)
                found.append(finding)
        yield from sorted(found, key=lambda finding: finding.start)


def _finding(passage: Passage, sentence: Sentence, remedy: Remedy) -> Finding | None:
    built = (_suggestion(passage, sentence, remedy, rank) for rank in range(len(remedy.wordings)))
    suggestions = tuple(filter(None, built))
    if remedy.wordings and not suggestions:
        return None
    span = span_of(sentence, remedy.flagged)
    return Finding(
        span.start,
        span.end,
        text_of(sentence, remedy.flagged),
        suggestions=suggestions,
        message=remedy.message,
        context=Span(sentence.start, sentence.end),
    )


def _suggestion(
    passage: Passage, sentence: Sentence, remedy: Remedy, rank: int
) -> Suggestion | None:
    region = remedy.region or remedy.flagged
    pieces: list[Piece] = [
        convert(piece, passage.dialect, "VERB") if isinstance(piece, str) else piece
        for piece in remedy.wordings[rank]
    ]
    confidence = NEXT_BEST if rank else CONFIDENCE
    suggestion = rewrite(sentence, region, pieces, confidence, passage.block.marks, remedy.label)
    if suggestion and word_at(sentence, region.start - 1) in ("a", "an"):
        wider, pieces = range(region.start - 1, region.stop), [article(suggestion.text), *pieces]
        mended = rewrite(sentence, wider, pieces, confidence, passage.block.marks)
        suggestion = mended and replace(mended, text=suggestion.text)
    return (
        replace(suggestion, text="", label="Delete")
        if suggestion and remedy.deletes
        else suggestion
    )
