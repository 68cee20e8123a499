"""What a client is sent of a document's blocks: a page of them, or those that have changed."""

from collections import defaultdict
from collections.abc import Collection
from itertools import accumulate
from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Length

from editor.analysis.flags import flag_json
from editor.analysis.meaning import warnings_json
from editor.analysis.words import unanalysed, words_json
from editor.documents import live_blocks
from editor.models import Block, Document, Flag
from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict
from simplifier.text.readability import LONG_SENTENCE, Counts

MOST_CHANGES = 200
MOST_CHARACTERS = 40_000
"""With their analysis, these make about a megabyte of JSON."""


def block_page(
    document: Document, after: str | None, limit: int, kinds: Collection[str]
) -> tuple[list[Any], bool]:
    """Return the blocks that follow one, and whether there are more."""
    blocks = live_blocks(document)
    if after:
        position = document.blocks.filter(key=after).values_list("position", flat=True).first()
        if position is None:
            raise InputError(f"The document has no block {after}.")
        blocks = blocks.filter(position__gt=position)
    page = _first(document, blocks, limit)
    more = bool(page) and blocks.filter(position__gt=page[-1].position).exists()
    return _with_flags(page, kinds), more


def changes_since(document: Document, cursor: int, kinds: Collection[str]) -> dict[str, Any]:
    """Return the changed blocks, and reload the document.

    It is read last, and every change moves its cursor. So if that still equals the last block's,
    nothing was written in between, and the blocks are exactly those of its revision.
    """
    if cursor > document.cursor:
        raise Conflict("The server has an older copy of this document. Load it again.")
    blocks, removed = [], []
    if cursor < document.cursor:
        newer = document.blocks.filter(changed__gt=cursor).order_by("changed")
        changed = sorted(_first(document, newer, MOST_CHANGES), key=lambda block: block.position)
        blocks = _with_flags([block for block in changed if not block.removed], kinds)
        removed = [block.key for block in changed if block.removed]
        cursor = max((block.changed for block in changed), default=cursor)
        document.reload()
    return {
        "cursor": cursor,
        "more": cursor < document.cursor,
        "blocks": blocks,
        "removed": removed,
    }


def active_flags(document: Document, kinds: Collection[str]) -> QuerySet[Flag]:
    flags = document.flags.filter(active=True, kind__in=kinds)
    return flags.annotate(block_key=F("block__key")).order_by("block__position", "start", "-end")


def _first(document: Document, blocks: QuerySet[Block], limit: int) -> list[Block]:
    """Load as many of the blocks as one answer holds."""
    totals = accumulate(blocks.values_list(Length("text"), flat=True)[:limit])
    count = max(1, sum(total <= MOST_CHARACTERS for total in totals))
    earlier = live_blocks(document).filter(position__lt=OuterRef("position")).reverse()
    placed = blocks.annotate(after=Subquery(earlier.values("key")[:1]))
    return list(placed.defer("original", "context", "tally", "original_tally")[:count])


def _with_flags(blocks: list[Block], kinds: Collection[str]) -> list[dict[str, Any]]:
    flags = defaultdict(list)
    for flag in Flag.objects.filter(block__in=blocks, active=True).order_by("start"):
        flags[flag.block_id].append(flag)
    return [_block_json(block, flags[block.pk], kinds) for block in blocks]


def _block_json(block: Any, flags: list[Flag], kinds: Collection[str]) -> dict[str, Any]:
    # Flags are read after their block, so one may already belong to a newer text.
    flags = [flag for flag in flags if block.text[flag.start : flag.end] == flag.text]
    return {
        **block.shape,
        "id": block.key,
        "after": block.after,
        "text": block.text,
        "analyzed": not (block.pending and unanalysed(block)),
        "words": words_json(block),
        "sentences": [sentence[:2] for sentence in block.sentences],
        "grades": [_grade(*sentence[2:]) for sentence in block.sentences],
        "long_sentences": [s[:2] for s in block.sentences if s[2] > LONG_SENTENCE],
        "passives": [[flag.start, flag.end] for flag in flags if flag.kind == "passive"],
        "warnings": warnings_json(block),
        "flags": [flag_json(flag, block.key) for flag in flags if flag.kind in kinds],
    }


def _grade(words: int, syllables: int) -> list[float]:
    return [words, round(Counts(words, 1, syllables).grade or 0, 1)]
