"""A rewrite takes two jobs, so that no worker that holds models waits for another server."""

from typing import Any

from editor.analysis.checking import block_in_hand
from editor.analysis.flags import edit_json, suggestion_json
from editor.analysis.options import options_of, rules_of, target_grade
from editor.models import Document
from editor.rewriting.passages import Selection
from editor.rewriting.replies import edits_from
from simplifier.findings import Suggestion
from simplifier.site.http.errors import Conflict
from simplifier.site.jobs.runs import Run
from simplifier.site.jobs.tasks import task
from simplifier.site.language_model.chat import ask
from simplifier.site.models import LanguageModel, User
from simplifier.text.dialect import AMERICAN
from simplifier.text.edits import Edit, Span, before_and_after

SOURCE = "language model"


def rewrite(user: User, document: Document, block: str, text: str, span: Span) -> dict[str, Any]:
    """Wait for a suggestion with its warnings. It has no edits if the model changed nothing."""
    _language_model()
    place = {"block": block, "text": text, "start": span.start, "end": span.end}
    found = ask_for_rewrite.call(user, document_id=str(document.pk), **place)
    edits = tuple(Edit(**edit) for edit in found) or (Edit(span.start, span.start, ""),)
    before, after = before_and_after(text, edits, [span])
    return suggestion_json(text, Suggestion(after, 0, edits, "Rewrite", SOURCE), span) | {
        "start": span.start,
        "end": span.end,
        "edits": found,
        "warnings": check_rewrite.call(user, before=before, after=after) if found else [],
    }


@task(queue="rewrites", label="Ask the language model")
def ask_for_rewrite(
    run: Run, document_id: str, block: str, text: str, start: int, end: int
) -> list[dict[str, Any]]:
    document, row = block_in_hand(document_id, block, text)
    options = options_of(document)
    selection = Selection(rules_of(row, options), options.glossary, Span(start, end))
    selection.check()
    instructions = selection.instructions(target_grade(document), options.dialect or AMERICAN)
    reply = ask(_language_model(), instructions, selection.question)
    return [edit_json(edit) for edit in edits_from(reply, selection)]


@task(queue="documents", label="Check the meaning of a rewrite")
def check_rewrite(run: Run, before: str, after: str) -> list[str]:
    from simplifier.checks.meaning import load_meaning  # Only workers import the checks.

    (changes,) = load_meaning().compare([(before, after)])
    return list(dict.fromkeys(change.message for change in changes))


def _language_model() -> LanguageModel:
    if not (server := LanguageModel.current()).enabled:
        raise Conflict("Rewrites are off. An admin can name a language model and switch them on.")
    return server
