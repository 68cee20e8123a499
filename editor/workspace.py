"""Some of a document's blocks in memory, with their flags, to be changed and written together."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model, QuerySet

from editor.models import Block, Document, Flag

BATCH = 100
UNSEEN = frozenset(
    {"pending", "job_id", "basis", "context", "compared", "tally", "original_tally", "kept"}
)
"""The fields of a block that clients are not sent."""


class Workspace:
    """Use it while holding the document. Give a field a new value; never change one in place."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.blocks: dict[str, Block] = {}
        self.flags: dict[str, list[Flag]] = {}
        self.announced: set[str] = set()  # Blocks to send to clients again, changed or not.
        self._stored_blocks: dict[str, dict[str, Any]] = {}
        self._stored_flags: dict[str, dict[int, dict[str, Any]]] = {}

    def load(self, rows: QuerySet[Block]) -> list[Block]:
        """Return these blocks. One that is already here keeps its changes."""
        found = list(rows)
        fresh = {row.pk: row for row in found if row.key not in self.blocks}
        for row in fresh.values():
            self.add(row)
        for ids in batches(fresh):
            for flag in Flag.objects.filter(block__in=ids).order_by("start"):
                key = fresh[flag.block_id].key
                self.flags[key].append(flag)
                self._stored_flags[key][flag.pk] = _values(flag)
        return [self.blocks[row.key] for row in found]

    def fetch(self, keys: Iterable[str]) -> None:
        """Load those of the named blocks that exist."""
        for batch in batches(set(keys) - self.blocks.keys()):
            self.load(self.document.blocks.filter(key__in=batch))

    def add(self, row: Block) -> None:
        self.blocks[row.key], self.flags[row.key] = row, []
        self._stored_blocks[row.key], self._stored_flags[row.key] = _values(row), {}

    def save(self) -> None:
        """Write what changed, and the document. Each block that looks different gets a cursor."""
        blocks, flags, retired = [], [], set()
        for key, row in self.blocks.items():
            for flag in self.flags[key]:
                flag.document_id, flag.block_id = self.document.pk, row.pk
            stored, was = self._stored_flags[key], self._stored_blocks[key]
            written = [flag for flag in self.flags[key] if stored.get(flag.pk) != _values(flag)]
            gone = stored.keys() - {flag.pk for flag in self.flags[key]}
            differing = {name for name, value in _values(row).items() if value != was[name]}
            visible = written or gone or differing - UNSEEN or key in self.announced
            if visible:
                self.document.cursor += 1
                row.changed = self.document.cursor
            if visible or differing:
                blocks.append(row)
            flags += written
            retired |= gone
        for ids in batches(retired - {flag.pk for flag in flags}):
            Flag.objects.filter(pk__in=ids).delete()
        _upsert(Block, blocks)
        _upsert(Flag, flags)
        self.document.save()


def _values(row: Model) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.fields}


def _upsert(model: Any, rows: list[Any]) -> None:
    """Many times as fast as ``bulk_update``, which builds a CASE for every field."""
    fields = [field.name for field in model._meta.fields if not field.primary_key]
    model.objects.bulk_create(
        rows, BATCH, update_conflicts=True, unique_fields=["id"], update_fields=fields
    )


def batches(items: Iterable[Any]) -> list[list[Any]]:
    listed = list(items)
    return [listed[at : at + BATCH] for at in range(0, len(listed), BATCH)]
