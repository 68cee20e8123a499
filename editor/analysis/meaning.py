"""Check each changed passage against its original, and keep the warnings on its blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404

from editor.analysis.examination import digest
from editor.history.comparison import FIELDS, passages
from editor.models import Block, Document
from editor.workspace import Workspace
from simplifier.formats.blocks import Block as Content

if TYPE_CHECKING:
    from simplifier.checks.meaning import Meaning

PASSAGES_AT_ONCE = 10
OPENING = 30
"""How many characters of a warning's sentence are enough to find it by."""


def unchecked(document: Document) -> QuerySet[Block]:
    return document.blocks.filter(revision__gt=F("compared"), removed=False)


def check_some(document: Document, meaning: "Meaning") -> None:
    """Check the first few passages that have changed since they were last checked."""
    with transaction.atomic():
        document.hold()
        rows = list(document.blocks.filter(revision__gt=0).only(*FIELDS, "compared").order_by("id"))
    revisions = {row.key: row.revision for row in rows}
    due = {row.key for row in rows if row.revision > row.compared}
    chosen = [p for p in passages(rows) if any(b.id in due for b in p[1])][:PASSAGES_AT_ONCE]
    found = meaning.compare([(_as_text(old), _as_text(new)) for old, new in chosen])
    with transaction.atomic():
        document.hold()
        workspace = Workspace(document)
        workspace.fetch(block.id for old, new in chosen for block in (*old, *new))
        for (old, new), changes in zip(chosen, found, strict=True):
            blocks = [workspace.blocks[content.id] for content in (*new, *old)]
            if all(block.revision == revisions[block.key] for block in blocks):
                _store([asdict(change) for change in changes], blocks)
        workspace.save()


def standing_warnings(document: Document) -> Iterator[dict[str, Any]]:
    """Those that are neither mended nor dismissed, in reading order."""
    blocks = document.blocks.filter(removed=False, revision__gt=0).exclude(warnings=[])
    for block in blocks.only("document", "key", "text", "warnings").order_by("position"):
        yield from warnings_json(block)


def warnings_json(block: Block) -> list[dict[str, Any]]:
    shown = []
    for warning in block.warnings:
        if not warning["dismissed"]:
            start = max(0, block.text.find(_opening(warning)))
            end = min(len(block.text), start + len(warning["after"].partition("\n")[0]))
            fields = {name: warning[name] for name in ("id", "message", "before", "after")}
            shown.append({**fields, "block": block.key, "start": start, "end": end})
    return shown


@transaction.atomic
def dismiss(document: Document, id: str) -> None:
    """It comes back only if its sentence is changed again."""
    document.hold()
    workspace = Workspace(document)
    blocks = workspace.load(document.blocks.filter(revision__gt=0, warnings__icontains=id))
    if not any(warning["id"] == id for block in blocks for warning in block.warnings):
        raise Http404
    for block in blocks:
        block.warnings = [w | {"dismissed": True} if w["id"] == id else w for w in block.warnings]
    workspace.save()


def _store(changes: Sequence[dict[str, Any]], blocks: Sequence[Block]) -> None:
    """Put each warning on the block that has its sentence, or else on the first."""
    dismissed = {w["id"] for block in blocks for w in block.warnings if w["dismissed"]}
    for block in blocks:
        block.warnings, block.compared = [], block.revision
    for id, change in {digest(blocks[0].key, change): change for change in changes}.items():
        block = next((block for block in blocks if _opening(change) in block.text), blocks[0])
        block.warnings = [*block.warnings, {**change, "id": id, "dismissed": id in dismissed}]


def _opening(warning: dict[str, Any]) -> str:
    return warning["after"].removeprefix("- ").partition("\n")[0][:OPENING]


def _as_text(blocks: Sequence[Content]) -> str:
    lines = (f"\n- {b.text}" if b.kind == "item" else f"\n\n{b.text}" for b in blocks)
    return "".join(lines).strip()
