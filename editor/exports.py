"""A document as a file to download: its text, or the log of its changes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, tzinfo
from itertools import chain
from pathlib import PurePath
from typing import cast

from editor.comments.threads import for_export, threads_of
from editor.history.originals import uploaded_blocks
from editor.history.restoring import steps_up_to
from editor.models import Document
from simplifier.formats.blocks import OBJECT
from simplifier.formats.detection import Format
from simplifier.formats.files import Export, choose_export, write
from simplifier.formats.spreadsheet import write_rows

CSV = "text/csv; charset=utf-8"
UNSAFE = re.compile(r'[<>:"/\\|?*]')
RESERVED_ON_WINDOWS = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?", re.IGNORECASE)
LONGEST_STEM = 200  # In bytes: file systems allow 255.
LOG_COLUMNS = ("revision", "time", "editor", "action", "before", "after", "context", "comment")


def export(
    document: Document, format: str | None, tracked_by: str | None, zone: tzinfo = UTC
) -> Export:
    """A Word file has the comments too, and shows its times in ``zone``."""
    target = choose_export(cast(Format, document.format), format, tracked_by is not None)
    discussion, revision = for_export(document) if target == "docx" else (None, document.revision)
    with document.file.open("rb") as file:
        data = file.read()
    written = write(
        document.filename,
        data,
        steps_up_to(document, revision),
        format=format,
        author=tracked_by,
        blocks=uploaded_blocks(document),
        encoding=document.encoding,
        discussion=discussion,
        zone=zone,
    )
    return replace(written, name=file_name(document.title, PurePath(written.name).suffix))


def change_log(document: Document) -> Export:
    rows = chain(_revision_rows(document), _comment_rows(document))
    cells = ([cell.replace(OBJECT, "[…]") for cell in row] for row in rows)
    return Export(file_name(document.title, " changes.csv"), write_rows(LOG_COLUMNS, cells), CSV)


def _revision_rows(document: Document) -> Iterator[list[str]]:
    revisions = document.revisions.select_related("author")
    for revision in revisions.defer("operations", "inverse", "snapshot").iterator(200):
        who = [str(revision.number), _time(revision.created_at), revision.author.display_name]
        for change in revision.changes:
            action = f"Made {change['format']}" if "format" in change else revision.summary
            context = change["left"] + change["after"] + change["right"]
            yield [*who, action, change["before"], change["after"], context, ""]
        if not revision.changes:
            yield [*who, revision.summary, "", "", "", ""]


def _comment_rows(document: Document) -> Iterator[list[str]]:
    for thread in threads_of(document):
        for comment in (thread, *thread.replies.all()):
            action = "Commented" if comment is thread else "Replied"
            action += " (resolved)" if thread.resolved else ""
            who = ["", _time(comment.created_at), comment.author_name]
            yield [*who, action, "", "", thread.quote, comment.text]


def _time(time: datetime | None) -> str:
    return time.isoformat(timespec="seconds") if time else ""


def file_name(title: str, ending: str) -> str:
    """Make of a title a name that every system can save, and that leads nowhere else."""
    visible = "".join(letter if letter.isprintable() else " " for letter in title)
    stem = " ".join(UNSAFE.sub(" ", visible).split()).removesuffix(ending)
    stem = stem.encode()[:LONGEST_STEM].decode(errors="ignore").strip(". ")
    if not stem or RESERVED_ON_WINDOWS.fullmatch(stem):
        stem = f"document {stem}".strip()
    return stem + UNSAFE.sub("", ending)
