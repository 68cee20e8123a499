"""Make, search, read and delete documents."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from django.core.files.base import ContentFile
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from editor import tasks
from editor.history.totals import count_text
from editor.models import Block, Document
from editor.models.blocks import GAP
from editor.models.documents import TITLE_LENGTH
from editor.search import patterns
from editor.workspace import BATCH
from simplifier.formats.blocks import Block as Content
from simplifier.formats.blocks import printable
from simplifier.formats.files import read
from simplifier.site.models import Job, User
from simplifier.text.phrases import phrases

TITLE_WORDS = 8


def create_document(owner: User, name: str, data: bytes, **settings: Any) -> Document:
    """Store a file and start its analysis. A file that cannot be read leaves nothing behind."""
    reading, path = read(name, data), PurePosixPath(printable(name))
    document = Document(
        owner=owner,
        filename=path.name[-255:],
        format=reading.format,
        encoding=reading.encoding,
        notices=list(reading.notices),
        block_count=len(reading.blocks),
        **{"title": path.stem[:TITLE_LENGTH], **settings},
    )
    count_text(document, [], (content.text for content in reading.blocks))
    try:
        document.file.save(name, ContentFile(data), save=False)
        with transaction.atomic():
            document.save()
            for first in range(0, len(reading.blocks), BATCH):
                batch = enumerate(reading.blocks[first : first + BATCH], first + 1)
                Block.objects.bulk_create(_block(document, *pair) for pair in batch)
            tasks.start(document)
    except BaseException:
        document.file.storage.delete(document.file.field.generate_filename(document, name))
        raise
    return document


def _block(document: Document, number: int, content: Content) -> Block:
    block = Block(document=document, position=number * GAP)
    block.content = content
    return block


def title_of(text: str) -> str:
    """Name a pasted text by its first words."""
    line = printable(text).strip().partition("\n")[0]
    return " ".join(line.split(maxsplit=TITLE_WORDS)[:TITLE_WORDS])[:TITLE_LENGTH]


@transaction.atomic
def update_document(document: Document, **fields: Any) -> None:
    document.hold()
    for name, value in fields.items():
        setattr(document, name, value)
    document.updated_at = timezone.now()
    document.save()
    tasks.catch_up(document)


@transaction.atomic
def delete_document(document: Document, with_study_items: bool) -> None:
    document.hold()
    if with_study_items and (items := study_items(document)) is not None:
        items.delete()
    storage, name, subject = document.file.storage, document.file.name, document.subject
    document.flags.all().delete()
    document.delete()
    Job.objects.filter(subject=subject).delete()
    transaction.on_commit(lambda: storage.delete(name or ""))


def study_items(document: Document) -> QuerySet[Any] | None:
    """What another app has copied from a document, by a foreign key with this related name."""
    items = getattr(document, "study_items", None)
    return items.all() if items else None


def search(documents: QuerySet[Document], words: str) -> QuerySet[Document]:
    """Those that have each of the words, in their title or anywhere in their text."""
    for word in patterns(words):
        in_text = Block.objects.filter(document=OuterRef("pk"), text__regex=word)
        documents = documents.filter(Q(title__regex=word) | Exists(in_text))
    return documents


def live_blocks(document: Document) -> QuerySet[Block]:
    return document.blocks.filter(removed=False).order_by("position")


def texts(document: Document) -> Iterator[str]:
    """The present text of each block that has any, in reading order."""
    return live_blocks(document).exclude(text="").values_list("text", flat=True).iterator()


def blocks_with(document: Document, phrase: str) -> list[str]:
    """The blocks that hold any form of a word or phrase, in reading order."""
    wanted, blocks = phrases([phrase]), live_blocks(document)
    if all(word.isascii() and word.isalnum() for word in wanted.first_words):  # SQLite folds ASCII.
        likely = [Q(text__icontains=word) for word in wanted.first_words]
        blocks = blocks.filter(Q(*likely, _connector=Q.OR))
    found = blocks.values_list("key", "text").iterator()
    return [key for key, text in found if any(wanted.find(text))]
