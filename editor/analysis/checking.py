"""A worker's answers about text that is not stored."""

from typing import Any

from editor.analysis.examination import Examiner
from editor.analysis.flags import finding_json
from editor.analysis.rules import Rules, reason_at
from editor.analysis.statistics import statistics, tally
from editor.analysis.words import percent, sentence_around
from editor.glossary.terms import glossary_of
from editor.models import Block, Document, Flag
from simplifier.errors import InputError
from simplifier.site.jobs.engines import active_engine
from simplifier.text.edits import Span

LONGEST_TEXT = 50_000


def check(text: str, user_id: int, pipeline: str, threshold: float) -> dict[str, Any]:
    """Give the findings and statistics that the text would have as a document of this user."""
    examiner = _examiner(pipeline, Rules(threshold, glossary_of(user_id)))
    block = Block(text=text)
    flags: dict[str, list[Flag]] = {block.key: []}
    examiner.examine([block], flags)
    examiner.rules.review(block, flags[block.key])
    active = sorted((flag for flag in flags[block.key] if flag.active), key=lambda flag: flag.start)
    sentences = [sentence_around(block, flag.start, flag.end) for flag in active]
    return {
        "findings": [
            {**finding_json(flag), "sentence": text[sentence.start : sentence.end]}
            for flag, sentence in zip(active, sentences, strict=True)
        ],
        "statistics": statistics(tally(block), threshold),
    }


def suggest(document_id: str, text: str, start: int, end: int) -> dict[str, Any]:
    """Give a finding for any span of a text, by a document's pipeline and rules."""
    if (document := Document.objects.filter(pk=document_id).first()) is None:
        raise InputError("The document has been deleted.")
    examiner = _examiner(document.pipeline, Rules.of(document))
    [flag] = examiner.inspect([(Block(text=text), start, end)])
    flag.difficulty = percent(flag.difficulty) / 100
    examiner.rules.advise(flag, text)
    return finding_json(flag, reason_at(examiner.rules.locks(text), Span(flag.start, flag.end)))


def _examiner(pipeline: str, rules: Rules) -> Examiner:
    version, engine = active_engine(pipeline)
    return Examiner(engine, version, pipeline, rules)
