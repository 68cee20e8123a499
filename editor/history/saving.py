"""Add a revision to a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.db import transaction
from django.utils import timezone

from editor import tasks
from editor.analysis.keeps import Keeps
from editor.decisions import Choice, record
from editor.history.carrying import INSIDE, Overlap, carry, transform
from editor.history.draft import Draft
from editor.history.steps import Step, keys_of, read_steps, write_steps
from editor.models import Decision, Document, Revision
from simplifier.errors import InputError
from simplifier.formats.operations import Rewrite
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User
from simplifier.text.meaning import meaning_warnings

SNAPSHOT_EVERY = 100
LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Save:
    """``steps`` are against revision ``base`` plus what the same ``client`` has saved since."""

    base: int
    key: str
    client: str = ""
    steps: Sequence[Step] = ()
    choices: Sequence[Choice] = ()


@transaction.atomic
def save_revision(document: Document, author: User, save: Save) -> Revision:
    document.hold()
    if earlier := document.revisions.filter(key=save.key).first():
        sent = earlier.submitted or earlier.operations
        if (earlier.author_id, sent) != (author.pk, write_steps(save.steps)):
            raise InputError("That `key` belongs to another save. Give each save its own.")
        return earlier
    if save.base > document.revision:
        raise Conflict(f"The document has no revision {save.base}. Load it again.")
    unseen = _unseen(document, author, save)
    try:
        steps, _ = transform(save.steps, unseen)
    except Overlap:
        raise Conflict(
            "The same words were changed elsewhere meanwhile. Choose which version to keep.",
            {
                "blocks": sorted(keys_of(save.steps) & keys_of(unseen)),
                "revision": document.revision,
            },
        ) from None
    draft = Draft(document)
    revision = document.revisions.create(
        number=draft.number,
        author=author,
        key=save.key,
        client=save.client,
        base=save.base,
        submitted=write_steps(save.steps) if steps != list(save.steps) else None,
    )
    affected = record(draft, revision, list(_carry_choices(save.choices, unseen)))
    draft.apply(steps)
    revision.summary = _summary(draft, revision)
    revision.warnings = list(_warnings(draft, steps))
    publish(draft, revision, steps, affected)
    return revision


def publish(draft: Draft, revision: Revision, steps: list[Step], affected: set[str]) -> None:
    """Write a draft as the revision, and have what it changed analysed again.

    ``affected`` names the blocks whose keeps have changed.
    """
    document, pending = draft.document, set(draft.previous)
    if affected:
        affected |= pending  # A step may have moved a kept word to another block.
        draft.fetch(affected)
        keeps = Keeps.of(document)
        for key in affected:
            keeps.apply(draft.blocks[key], draft.flags[key])
    tasks.hurry(document, sorted((draft.blocks[key] for key in pending), key=lambda b: b.position))
    document.revision, document.updated_at = revision.number, timezone.now()
    draft.save()
    revision.operations, revision.inverse = write_steps(steps), write_steps(draft.inverse)
    revision.changes = draft.changes
    if revision.restores is not None or revision.number % SNAPSHOT_EVERY == 0:
        revision.snapshot = _snapshot(document)
    revision.save()
    tasks.schedule(document)


def _unseen(document: Document, author: User, save: Save) -> list[Step]:
    """What others have saved since the base, as steps against the text that this client has."""
    unseen: list[Step] = []
    newer = document.revisions.filter(number__gt=save.base)
    for revision in newer.defer("inverse", "snapshot", "changes"):
        if not save.client or (revision.client, revision.author_id) != (save.client, author.pk):
            unseen += read_steps(revision.operations)
        elif revision.base != save.base:
            raise InputError("Change `base` only to a revision that includes all of your saves.")
        elif unseen:
            _, unseen = transform(read_steps(revision.submitted or revision.operations), unseen)
    return unseen


def _carry_choices(choices: Sequence[Choice], unseen: Sequence[Step]) -> Iterator[Choice]:
    """Leave out a choice about a word that someone else has since changed."""
    for choice in choices:
        if choice.place is None:
            yield choice
        elif place := carry(choice.place, unseen, INSIDE):
            yield replace(choice, place=place)


def _warnings(draft: Draft, steps: Sequence[Step]) -> Iterator[dict[str, str]]:
    """Warn of changes in meaning, but not of those that go back to the original's."""
    moved = keys_of(step for step in steps if not isinstance(step, Rewrite))
    for key, previous in draft.previous.items():
        block = draft.blocks[key]
        if key not in moved and (found := meaning_warnings(previous, block.text)):
            overall = (
                meaning_warnings(block.original["text"], block.text) if block.original else found
            )
            yield from ({"block": key, "message": text} for text in found if text in overall)
    if keys := sorted(moved):
        before = "\n".join(draft.previous[key] for key in keys)
        after = "\n".join(draft.blocks[key].text for key in keys)
        first = next(key for key in keys if not draft.blocks[key].removed)
        yield from ({"block": first, "message": text} for text in meaning_warnings(before, after))


def _summary(draft: Draft, revision: Revision) -> str:
    decisions, changes = list(revision.decisions.all()), draft.changes
    kinds = Counter(decision.kind for decision in decisions)
    if kinds[Decision.Kind.UNDO]:
        return "Undid a change" if changes else "Undid a decision"
    if len(decisions) == kinds[Decision.Kind.KEEP] == 1:
        where = " everywhere" if decisions[0].everywhere else ""
        return f"Kept {_quote(decisions[0].text)}{where}" + (", and edited" if changes else "")
    if len(decisions) == 1:
        return f"Changed {_quote(decisions[0].text)} to {_quote(decisions[0].wording)}"
    if decisions:
        return f"{'Changed' if changes else 'Kept'} {len(decisions):,} words"
    if len(changes) != 1:
        return f"Edited {len(changes):,} places" if changes else "Changed nothing"
    before, after = changes[0]["before"].strip(), changes[0]["after"].strip()
    if before and after:
        return f"Changed {_quote(before)} to {_quote(after)}"
    if before or after:
        return f"Deleted {_quote(before)}" if before else f"Added {_quote(after)}"
    return "Changed the spacing"


def _quote(text: str) -> str:
    return f"“{text}”" if len(text) <= LONGEST_QUOTE else f"“{text[:LONGEST_QUOTE]}…”"


def _snapshot(document: Document) -> dict[str, object]:
    taken = document.revisions.filter(snapshot__isnull=False).values_list("number", flat=True)
    changed = document.blocks.filter(revision__gt=taken.last() or 0)
    return {
        block.key: None if block.removed else block.content.to_json()
        for block in changed.only("document", "key", "text", "shape", "removed")
    }
