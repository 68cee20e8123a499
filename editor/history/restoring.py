"""Earlier states of a document, and going back to one."""

import uuid
from collections.abc import Iterator

from django.db import transaction
from django.http import Http404

from editor.history import differences
from editor.history.pending import PendingRevision
from editor.history.saving import publish
from editor.history.steps import Step, perform, read_steps
from editor.models import Document, Revision
from simplifier.formats.blocks import Block as Content
from simplifier.site.models import User


def steps_up_to(document: Document, number: int) -> list[Step]:
    """The steps that lead to a revision's text, without those that a restore took back."""
    return list(_steps(document, _lineage(document, number), "operations"))


@transaction.atomic
def restore(document: Document, author: User, number: int) -> Revision:
    """Add a revision that has the text and the formatting of an earlier one."""
    document.hold()
    if number > document.revision:
        raise Http404
    present, wanted = _lineage(document, document.revision), _lineage(document, number)
    shared = differences.shared_start(present, wanted)
    steps = [
        *_steps(document, present[shared:], "inverse"),
        *_steps(document, wanted[shared:], "operations"),
    ]
    contents, pending = _edited_blocks_at(document, number), PendingRevision(document)
    pending.apply(steps)
    pending.changes = []
    for key in sorted(pending.previous, key=lambda key: pending.blocks[key].position):
        block = pending.blocks[key]
        if content := contents.get(key):  # The steps bring back the text, but not its formatting.
            block.content = content
        pending.changes += differences.changes(key, pending.previous[key], block.text)
    revision = Revision(
        document=document,
        number=pending.number,
        author=author,
        key=uuid.uuid4().hex,
        base=document.revision,
        restores=number,
        summary=f"Restored revision {number}" if number else "Restored the original",
    )
    publish(pending, revision, steps, set())
    return revision


def _lineage(document: Document, number: int) -> list[int]:
    """The ordinary revisions that, applied to the upload in order, give this one."""
    restores = dict(document.revisions.exclude(restores=None).values_list("number", "restores"))
    lineage = []
    while number:
        if (earlier := restores.get(number)) is None:
            lineage.append(number)
        number = number - 1 if earlier is None else earlier
    return lineage[::-1]


def _steps(document: Document, numbers: list[int], field: str) -> Iterator[Step]:
    if numbers:
        wanted = set(numbers)
        revisions = document.revisions.filter(number__range=(numbers[0], numbers[-1]))
        ordered = revisions.reverse() if field == "inverse" else revisions
        for number, steps in ordered.values_list("number", field).iterator(200):
            if number in wanted:
                yield from read_steps(steps)


def _edited_blocks_at(document: Document, number: int) -> dict[str, Content | None]:
    """Every block that was ever edited, as it stood at a revision."""
    state = dict(document.blocks.filter(revision__gt=0).values_list("key", "original"))
    earlier, replayed = document.revisions.filter(number__lte=number), 0
    snapshots = earlier.filter(snapshot__isnull=False).values_list("number", "snapshot")
    for taken, snapshot in snapshots.iterator(20):
        state, replayed = state | (snapshot or {}), taken
    contents = {key: Content.from_json(data) if data else None for key, data in state.items()}
    for operations in earlier.filter(number__gt=replayed).values_list("operations", flat=True):
        for step in read_steps(operations):
            contents |= perform(step, contents)
    return contents
