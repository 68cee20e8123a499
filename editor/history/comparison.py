"""A document's blocks beside their originals."""

from typing import Any

from django.db.models import F, QuerySet, TextField, Value
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce

from editor.history.differences import segments
from editor.models import Block, Document


def compared_blocks(document: Document, only_changed: bool) -> QuerySet[Block]:
    blocks = document.blocks.exclude(removed=True, original__isnull=True).order_by("position")
    if only_changed:
        was = Coalesce(KT("original__text"), Value(""), output_field=TextField())
        blocks = blocks.filter(revision__gt=0).alias(was=was).exclude(text=F("was"))
    return blocks


def compare(block: Block) -> dict[str, Any]:
    original, content = block.original_content, block.content
    pieces = segments(original.text if original else "", content.text)
    return {
        "block": block.key,
        "kind": content.kind,
        "level": content.level,
        "segments": [{"before": before, "after": after} for before, after in pieces],
    }
