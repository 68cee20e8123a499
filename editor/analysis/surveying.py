"""Keep each block's context in step with the rest of its document."""

from django.db import transaction

from editor.analysis.options import options_of
from editor.models import Block, Document
from editor.workspace import BATCH, batches
from simplifier.review.survey import survey


def refresh_contexts(document: Document) -> None:
    """Survey the document, and have the blocks whose context has changed analysed again."""
    state, live = document.state, document.blocks.filter(removed=False).order_by("position")
    rows = list(live.only("document", "key", "text", "shape", "context"))
    found = survey([row.content for row in rows], options_of(document))
    contexts = {key: context.to_json() for key, context in found.contexts.items()}
    changed = [row for row in rows if row.context != contexts.get(row.key, {})]
    for row in changed:
        row.context = contexts.get(row.key, {})
    with transaction.atomic():
        document.hold()
        if document.surveyed == document.state:  # Another worker got there first.
            return
        Block.objects.bulk_update(changed, ["context"], BATCH)
        for ids in batches(row.pk for row in changed):
            Block.objects.filter(pk__in=ids).update(pending=True)
        document.surveyed = state
        if not document.dialect:
            document.found_dialect = document.found_dialect or found.dialect
        document.save()
