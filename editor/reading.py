"""What a client is sent of a document's blocks: a page of them, or those that have changed."""

from typing import Any

from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery

from editor.analysis.flags import flag_json
from editor.analysis.statistics import long_sentences
from editor.analysis.words import unanalysed, words_of
from editor.documents import live_blocks
from editor.models import Block, Document, Flag
from simplifier.errors import InputError
from simplifier.site.errors import Conflict

MOST_CHANGES = 200


def block_page(document: Document, after: str | None, limit: int) -> tuple[list[Any], bool]:
    """Return the blocks that follow one, and whether there are more."""
    blocks = live_blocks(document)
    if after:
        position = document.blocks.filter(key=after).values_list("position", flat=True).first()
        if position is None:
            raise InputError(f"The document has no block {after}.")
        blocks = blocks.filter(position__gt=position)
    page = list(_complete(document, blocks)[: limit + 1])
    return [_block_json(block) for block in page[:limit]], len(page) > limit


def changes_since(document: Document, cursor: int) -> dict[str, Any]:
    """Return the changed blocks, and reload the document.

    It is read last, and every change moves its cursor. So if that still equals the last block's,
    nothing was written in between, and the blocks are exactly those of its revision.
    """
    if cursor > document.cursor:
        raise Conflict("The server has an older copy of this document. Load it again.")
    changed: list[Block] = []
    if cursor < document.cursor:
        blocks = document.blocks.filter(changed__gt=cursor).order_by("changed")
        changed = list(_complete(document, blocks)[:MOST_CHANGES])
        cursor = changed[-1].changed if changed else cursor
        document.reload()
    changed.sort(key=lambda block: block.position)
    return {
        "cursor": cursor,
        "more": cursor < document.cursor,
        "blocks": [_block_json(block) for block in changed if not block.removed],
        "removed": [block.key for block in changed if block.removed],
    }


def active_flags(document: Document) -> QuerySet[Flag]:
    flags = document.flags.filter(active=True)
    return flags.annotate(block_key=F("block__key")).order_by("block__position", "start")


def _complete(document: Document, blocks: QuerySet[Block]) -> QuerySet[Block]:
    earlier = live_blocks(document).filter(position__lt=OuterRef("position")).reverse()
    flags = Flag.objects.filter(active=True).order_by("start")
    return (
        blocks.annotate(after=Subquery(earlier.values("key")[:1]))
        .defer("original", "tally", "original_tally")
        .prefetch_related(Prefetch("flags", flags, to_attr="shown"))
    )


def _block_json(block: Any) -> dict[str, Any]:
    return {
        **block.shape,
        "id": block.key,
        "after": block.after,
        "text": block.text,
        "analyzed": not (block.pending and unanalysed(block)),
        "words": [[word.start, word.end, word.difficulty, word.spared] for word in words_of(block)],
        "sentences": block.sentences,
        "long_sentences": long_sentences(block),
        "passives": block.passives,
        # Flags are read after their block, so one may already belong to a newer text.
        "flags": [
            flag_json(flag, block.key)
            for flag in block.shown
            if block.text[flag.start : flag.end] == flag.text
        ],
    }
