"""A worker's rewording of a sentence, at a place that an editor points to."""

from typing import Any

from editor.analysis.checking import block_in_hand
from editor.analysis.flags import suggestion_json
from editor.analysis.options import options_of, rules_of
from simplifier.checks.passive.check import with_actor
from simplifier.checks.sentences.caret import list_here, split_here
from simplifier.errors import InputError
from simplifier.site.jobs.engines import active_engine
from simplifier.text.edits import Span


def reword(
    document_id: str, block: str, text: str, at: int, action: str, actor: str
) -> dict[str, Any]:
    document, row = block_in_hand(document_id, block, text)
    content, (_, engine) = row.content, active_engine()
    sentence = next((s for s in engine.parser.parse([text])[0] if at <= s.end), None)
    if sentence is None:
        raise InputError("Put the caret in a sentence.")
    if action == "list" and (content.kind == "heading" or not content.splittable):
        raise InputError("This part of the document cannot hold a list.")
    if action == "actor":
        suggestion = with_actor(sentence, at, actor, content.marks)
    else:
        suggestion = {"split": split_here, "list": list_here}[action](sentence, at)
    if not rules_of(row, options_of(document)).leave_alone(suggestion):
        raise InputError("That would change a quotation or a defined term. Unlock it first.")
    span = Span(sentence.start, sentence.end)
    return {"start": span.start, "end": span.end, **suggestion_json(text, suggestion, span)}
