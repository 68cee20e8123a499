"""A document as a file to download: its text, or the log of its changes."""

import re
from dataclasses import replace
from pathlib import PurePath

from editor.history.restoring import steps_since_upload
from editor.models import Document
from simplifier.formats.blocks import OBJECT
from simplifier.formats.blocks import Block as Content
from simplifier.formats.files import Export, write
from simplifier.formats.spreadsheet import write_rows

CSV = "text/csv; charset=utf-8"
UNSAFE = re.compile(r'[<>:"/\\|?*]')
RESERVED_ON_WINDOWS = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?", re.IGNORECASE)
LONGEST_STEM = 200  # In bytes: file systems allow 255.
LOG_COLUMNS = ("revision", "time", "editor", "action", "before", "after", "context")


def export(document: Document, format: str | None, tracked_by: str | None) -> Export:
    with document.file.open("rb") as file:
        data = file.read()
    written = write(
        document.filename,
        data,
        steps_since_upload(document),
        format=format,
        author=tracked_by,
        version=document.reader_version,
        blocks=_uploaded_blocks(document) if document.format == "pdf" else (),
    )
    return replace(written, name=file_name(document.title, PurePath(written.name).suffix))


def _uploaded_blocks(document: Document) -> list[Content]:
    """With these a PDF is not read again, so a newer PDF library cannot shift stored offsets."""
    rows = document.blocks.order_by("id").only(
        "document", "key", "text", "shape", "original", "revision"
    )
    return [content for row in rows.iterator() if (content := row.original_content)]


def change_log(document: Document) -> Export:
    revisions = document.revisions.select_related("author").defer(
        "operations", "inverse", "snapshot"
    )
    rows = (
        [
            str(revision.number),
            revision.created_at.isoformat(timespec="seconds"),
            revision.author.display_name,
            revision.summary,
            *_cells(change),
        ]
        for revision in revisions.iterator(200)
        for change in revision.changes or [None]
    )
    return Export(file_name(document.title, " changes.csv"), write_rows(LOG_COLUMNS, rows), CSV)


def _cells(change: dict[str, str] | None) -> list[str]:
    if change is None:
        return ["", "", ""]
    cells = (change["before"], change["after"], change["left"] + change["after"] + change["right"])
    return [cell.replace(OBJECT, "[…]") for cell in cells]


def file_name(title: str, ending: str) -> str:
    """Make of a title a name that every system can save, and that leads nowhere else."""
    visible = "".join(letter if letter.isprintable() else " " for letter in title)
    stem = " ".join(UNSAFE.sub(" ", visible).split()).removesuffix(ending)
    stem = stem.encode()[:LONGEST_STEM].decode(errors="ignore").strip(". ")
    if not stem or RESERVED_ON_WINDOWS.fullmatch(stem):
        stem = f"document {stem}".strip()
    return stem + UNSAFE.sub("", ending)
