"""A worker's answers about text that is not stored."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from editor.analysis.examination import Result, known_survey
from editor.analysis.flags import finding_json, flag_from
from editor.analysis.options import options_of
from editor.analysis.statistics import statistics
from editor.analysis.words import overlapping
from editor.glossary.terms import glossary_of
from editor.models import Block, Document
from simplifier.errors import InputError
from simplifier.review.options import Options, read_dialect
from simplifier.site.jobs.engines import active_engine
from simplifier.text.edits import Span

LONGEST_TEXT = 50_000


def check(
    text: str,
    user_id: int,
    pipeline: str,
    threshold: float,
    kinds: Sequence[str],
    dialect: str | None,
    quoted: Sequence[Sequence[int]],
) -> dict[str, Any]:
    """Give the findings and statistics that the text would have as a document of this user."""
    version, engine = active_engine(pipeline)
    options = Options(threshold, tuple(kinds), read_dialect(dialect), glossary_of(user_id))
    review = engine.review_text(text, options, [Span(*span) for span in quoted])
    result = Result.of(review, version)
    return {
        "findings": [
            {**finding_json(flag), "sentence": text[sentence[0] : sentence[1]]}
            for flag in result.flags
            if not flag.locked and (sentence := overlapping(result.sentences, flag.start, flag.end))
        ],
        "statistics": statistics(result.tally(), threshold),
    }


def suggest(document_id: str, block: str, text: str, start: int, end: int) -> dict[str, Any]:
    """Give a finding for any span of a block's text, saved or not, by its document's options."""
    document, row = block_in_hand(document_id, block, text)
    (version, engine), options = active_engine(document.pipeline), options_of(document)
    known = known_survey([row], options)
    finding = engine.inspect_block(row.content, Span(start, end), options, known)
    return finding_json(flag_from(finding, text, (), version))


def block_in_hand(document_id: str, key: str, text: str) -> tuple[Document, Block]:
    """A block with the text that a client has of it, which may not be saved yet."""
    document = existing_document(document_id)
    row = document.blocks.filter(**{"key": key} if key else {"text": text}).first() or Block()
    if row.text != text:
        row.content = replace(row.content, text=text, marks=())
    return document, row


def existing_document(document_id: str) -> Document:
    if (document := Document.objects.filter(pk=document_id).first()) is None:
        raise InputError("The document has been deleted.")
    return document
