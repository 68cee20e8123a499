"""Add a revision to a document."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from django.db import transaction
from django.utils import timezone

from editor import tasks
from editor.analysis.keeps import Keeps
from editor.comments.threads import start_thread
from editor.decisions import record
from editor.history.descriptions import summarize
from editor.history.originals import uploaded_blocks
from editor.history.pending import PendingRevision
from editor.history.rebasing import Clash, Save, rebase
from editor.history.steps import MeasuredJoin, Step, keys_of, write_steps
from editor.models import Document, Revision
from simplifier.errors import InputError
from simplifier.formats.comments import Anchor
from simplifier.formats.marking import check_link
from simplifier.formats.operations import SetMark, Split
from simplifier.site.models import User
from simplifier.text.meaning import meaning_warnings

SNAPSHOT_EVERY = 100


@transaction.atomic
def save_revision(document: Document, author: User, save: Save) -> Revision:
    document.hold()
    if earlier := document.revisions.filter(key=save.key).first():
        sent = earlier.submitted or earlier.operations
        if (earlier.author_id, sent) != (author.pk, write_steps(save.steps)):
            raise InputError("That `key` belongs to another save. Give each save its own.")
        return earlier
    steps, choices = rebase(document, author, save)
    _check_links(document, steps)
    pending = PendingRevision(document)
    revision = document.revisions.create(
        number=pending.number,
        author=author,
        key=save.key,
        client=save.client,
        base=save.base,
        submitted=write_steps(save.steps) if steps != list(save.steps) else None,
    )
    affected = record(pending, revision, choices)
    pending.apply(steps)
    revision.summary = summarize(list(revision.decisions.all()) if choices else [], pending.changes)
    revision.warnings = list(_warnings(pending, steps))
    publish(pending, revision, steps, affected)
    for clash in save.clashes:
        _comment_on(document, author, clash)
    return revision


def publish(
    pending: PendingRevision, revision: Revision, steps: list[Step], affected: set[str]
) -> None:
    """Store the revision, and have what it changed analysed again.

    ``affected`` names the blocks whose keeps have changed.
    """
    document, changed = pending.document, set(pending.previous)
    if affected:
        affected |= changed  # A step may have moved a kept word to another block.
        pending.fetch(affected)
        keeps = Keeps.of(document)
        for key in affected:
            keeps.apply(pending.blocks[key], pending.flags[key])
    tasks.hurry(
        document, sorted((pending.blocks[key] for key in changed), key=lambda b: b.position)
    )
    document.revision, document.updated_at = revision.number, timezone.now()
    pending.save()
    revision.operations, revision.inverse = write_steps(steps), write_steps(pending.inverse)
    revision.changes = pending.changes
    if revision.restores is not None or revision.number % SNAPSHOT_EVERY == 0:
        revision.snapshot = _snapshot(document)
    revision.save()
    tasks.schedule(document)


def _warnings(pending: PendingRevision, steps: Sequence[Step]) -> Iterator[dict[str, str]]:
    """Warn of changes in meaning, but not of those that go back to the original's."""
    moved = keys_of(step for step in steps if isinstance(step, Split | MeasuredJoin))
    for key, previous in pending.previous.items():
        block = pending.blocks[key]
        if key not in moved and (found := meaning_warnings(previous, block.text)):
            if block.original:
                earlier = meaning_warnings(block.original["text"], previous)
                overall = meaning_warnings(block.original["text"], block.text)
                found = [message for message in overall if message not in earlier]
            yield from ({"block": key, "message": message} for message in found)
    if keys := sorted(moved):
        before = "\n".join(pending.previous[key] for key in keys)
        after = "\n".join(pending.blocks[key].text for key in keys)
        first = next(key for key in keys if not pending.blocks[key].removed)
        yield from ({"block": first, "message": text} for text in meaning_warnings(before, after))


def _check_links(document: Document, steps: Sequence[Step]) -> None:
    @cache
    def uploaded() -> set[str]:
        return {mark.href for block in uploaded_blocks(document) for mark in block.marks}

    for step in steps:
        if isinstance(step, SetMark):
            check_link(step, lambda href: href in uploaded())


def _comment_on(document: Document, author: User, clash: Clash) -> None:
    (block, start, end), wordings = clash.place, " and ".join(f"“{v}”" for v in clash.versions)
    text = f"Two people changed these words at the same time. Both versions were kept: {wordings}."
    with suppress(InputError):  # The text must be saved even if the note cannot be placed.
        start_thread(document, author, Anchor(block, start, block, end), text, None, clash.versions)


def _snapshot(document: Document) -> dict[str, object]:
    taken = document.revisions.filter(snapshot__isnull=False).values_list("number", flat=True)
    changed = document.blocks.filter(revision__gt=taken.last() or 0)
    return {
        block.key: None if block.removed else block.content.to_json()
        for block in changed.only("document", "key", "text", "shape", "removed")
    }
