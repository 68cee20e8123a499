"""What outranks the model: editors' keeps, then locks, then glossaries."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from editor.analysis.flags import stored
from editor.analysis.words import Word, overlapping, overlay, words_of
from editor.glossary.terms import glossary_of
from editor.models import Block, Decision, Document, Flag, Rule, Term
from simplifier.review.locks import locked_spans
from simplifier.text.edits import Span
from simplifier.text.fitting import fit
from simplifier.text.phrases import Phrases, inflect_like, phrases

KEPT, QUOTATION, DEFINED_TERM = "kept", "quotation", "defined term"
LOCKS = (QUOTATION, DEFINED_TERM)


@dataclass(frozen=True)
class Rules:
    threshold: float
    glossary: Phrases[Term]
    kept: Phrases[str] = field(default_factory=Phrases)
    defined: Phrases[str] = field(default_factory=Phrases)
    unlocked: frozenset[str] = frozenset()

    @classmethod
    def of(cls, document: Document) -> "Rules":
        keeps = document.decisions.standing().filter(kind=Decision.Kind.KEEP, everywhere=True)
        return cls(
            document.threshold,
            glossary_of(document.owner_id),
            phrases(decision.text for decision in keeps),
            phrases(document.defined_terms),
            frozenset(document.unlocked),
        )

    def review(self, block: Block, flags: Iterable[Flag]) -> list[Word]:
        """Apply the rules to a block and its flags. Return the highlights that lack a flag."""
        block.overrides = [list(word) for word in self._overrides(block)]
        wanted = {
            (word.start, word.end): word
            for word in words_of(block)
            if not word.spared and word.difficulty >= self.threshold
        }
        for flag in flags:
            word = wanted.pop((flag.start, flag.end), None)
            flag.active = word is not None
            if word:
                flag.difficulty = word.difficulty
                self.advise(flag, block.text)
        return list(wanted.values())

    def advise(self, flag: Flag, text: str) -> None:
        """Give a flag what the glossary says of its word."""
        term = self.glossary.get(flag.text)
        flag.rule, flag.explanation = (term.rule, term.definition) if term else ("", "")
        flag.preferred = []
        if term and term.rule == Rule.PREFER:
            wording = inflect_like(term.replacement, term.phrase, flag.text, flag.tag)
            suggestion = fit(text, flag.start, flag.end, wording)
            if suggestion.text.lower() != flag.text.lower():
                flag.preferred = [stored(suggestion, flag.start, flag.text, "glossary")]

    def spared(self, block: Block) -> list[tuple[Span, str]]:
        """The stretches to leave alone, each with its reason, the strongest first."""
        terms = self.glossary.find(block.text)
        kept = [
            *(
                Span(start, end)
                for start, end, _ in block.kept
                if _is_whole(block.text, start, end)
            ),
            *(span for span, _ in self.kept.find(block.text)),
            *(span for span, term in terms if term.rule == Rule.KEEP),
        ]
        return [(span, KEPT) for span in kept] + self.locks(block.text)

    def locks(self, text: str) -> list[tuple[Span, str]]:
        locks = [
            *locked_spans(text),
            *((span, DEFINED_TERM) for span, _ in self.defined.find(text)),
        ]
        return [(span, reason) for span, reason in locks if reason not in self.unlocked]

    def _overrides(self, block: Block) -> Iterator[Word]:
        flagged = [
            Word(span.start, span.end, 100)
            for span, term in self.glossary.find(block.text)
            if term.rule != Rule.KEEP and not (term.phrase.islower() and is_name(block, span))
        ]
        reasons = [""] * len(block.text)
        for span, reason in reversed(self.spared(block)):
            reasons[span.start : span.end] = [reason] * (span.end - span.start)
        for word in overlay(block.words, flagged):
            reason = next(filter(None, reasons[word.start : word.end]), "")
            if reason or overlapping(flagged, word.start, word.end):
                yield word._replace(spared=reason)


def reason_at(spans: Iterable[tuple[Span, str]], span: Span) -> str | None:
    return next((reason for other, reason in spans if other.overlaps(span)), None)


def is_name(block: Block, span: Span) -> bool:
    """Whether the span has a capital in mid-sentence, and the model took it for no common word."""
    sentence = overlapping(block.sentences, span.start, span.end)
    return (
        sentence is not None
        and sentence[0] < span.start
        and block.text[span.start : span.end].istitle()
        and not overlapping(block.words, span.start, span.end)
    )


def _is_whole(text: str, start: int, end: int) -> bool:
    """A kept word that has been typed on to is another word."""
    return not (text[max(0, start - 1) : start].isalnum() or text[end : end + 1].isalnum())
