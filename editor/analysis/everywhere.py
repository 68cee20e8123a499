"""A worker's proposals to change a word, or to call a party "we" or "you", in every place."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from editor.analysis.checking import existing_document
from editor.analysis.keeps import Keeps
from editor.analysis.options import options_of, rules_of
from editor.analysis.words import sentence_around
from editor.models import Block, Document, Flag
from editor.previews import MOST_RESULTS, Proposal, occurrences, preview
from simplifier.checks import WORD
from simplifier.checks.parties import as_pronoun
from simplifier.checks.words.everywhere import place
from simplifier.findings import Suggestion
from simplifier.site.jobs.engines import active_engine
from simplifier.text.edits import Span
from simplifier.text.tokens import Sentence, find_target

ARTICLE = re.compile(r"^(?:the|an?|each|every|any)\s+", re.IGNORECASE)


def preview_change(document_id: str, text: str, wording: str, tag: str) -> dict[str, Any]:
    document = existing_document(document_id)
    return preview(document, _changes(document, text, wording, tag))


def preview_party(document_id: str, text: str, pronoun: str) -> dict[str, Any]:
    document = existing_document(document_id)
    return preview(document, _mentions(document, text, pronoun))


def _changes(document: Document, text: str, wording: str, tag: str) -> Iterator[Proposal]:
    """Put ``wording`` for every form of ``text`` that is not spared."""
    options, keeps, wanted = options_of(document), Keeps.of(document), MOST_RESULTS
    tag = tag or _first_tag(document, text)
    for block, flags, spans in occurrences(document, text):
        rules, kept = rules_of(block, options), keeps.spans(block, WORD)
        spans = [s for s in spans if not (rules.spared(s) or any(map(s.overlaps, kept)))]
        if wanted <= 0:  # These are only counted.
            yield from (Proposal(block, span) for span in spans)
            continue
        sentences = _parse(block, spans)
        for span in spans:
            target = find_target(sentences, span.start, span.end)
            if Span(target.start, target.end) == span:
                placed = place(target, text, tag, wording)
                fitted = _offered(flags, span, placed.suggestion)
                wanted -= not placed.doubt
                yield Proposal(block, span, fitted.text, fitted.edits, doubt=placed.doubt)


def _mentions(document: Document, text: str, pronoun: str) -> Iterator[Proposal]:
    """A party is often a defined term, so only quotations are left alone."""
    options = options_of(document)
    for block, _, spans in islice(occurrences(document, ARTICLE.sub("", text)), MOST_RESULTS):
        rules = rules_of(block, options)
        for sentence in _parse(block, spans):
            for suggestion in as_pronoun(sentence, text, pronoun):
                reaches = [Span(edit.start, edit.end) for edit in suggestion.edits]
                mention = next((r for r in reaches if any(map(r.overlaps, spans))), reaches[0])
                if not any(map(rules.quotes, reaches)):
                    yield Proposal(block, mention, suggestion.text, suggestion.edits)


def _parse(block: Block, spans: Sequence[Span]) -> list[Sentence]:
    """Only the sentences that hold the spans."""
    around = sorted({sentence_around(block, span.start, span.end) for span in spans})
    return active_engine()[1].parser.parse_within([block.text], [around])[0]


def _offered(flags: Sequence[Flag], span: Span, fitted: Suggestion) -> Suggestion:
    """The engine's own edits for the same wording may also mend a preposition."""
    for flag in flags:
        for each in flag.suggestions if flag.place == (span.start, span.end, WORD) else ():
            if each["text"] == fitted.text:
                return Suggestion(fitted.text, fitted.confidence, tuple(flag.edits_of(each)))
    return fitted


def _first_tag(document: Document, text: str) -> str:
    for block, _, _ in occurrences(document, text):
        for start, end, _, tag, *_ in block.words:
            if block.text[start:end].lower() == text.lower():
                return tag
    return ""
