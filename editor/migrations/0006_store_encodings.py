"""Record the encoding in which each text file was read, which used to be worked out again."""

import re
from contextlib import suppress
from typing import Any

from django.db import migrations

UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
CODE_PAGES = (
    "cp1252",
    *(f"cp{number}" for number in range(1250, 1259)),
    *(f"iso8859-{number}" for number in (*range(2, 12), *range(13, 17))),
    "mac-roman",
)
WORD = re.compile(r"[^\x00-\x7f]|[A-Za-z]+")


def encoding_of(data: bytes, stored: set[str], format: str) -> str:
    """The first that gives as many of the stored words and accented letters as any does."""
    if format == "html" and data.isascii() and 0 not in data:
        return "utf-8" if re.search(rb"(?i)charset\W+utf-8", data[:4096]) else "ascii"
    best, most = "", -1
    for encoding in (*UNICODE, *CODE_PAGES):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text and (found := len(stored.intersection(WORD.findall(text)))) > most:
                best, most = encoding, found
        if most == len(stored):
            break
    return best


def store_encodings(apps: Any, schema_editor: Any) -> None:
    documents = apps.get_model("editor", "Document").objects
    for document in list(documents.filter(format__in=("txt", "md", "html"), encoding="")):
        stored: set[str] = set()
        for revision, text, original in document.blocks.values_list("revision", "text", "original"):
            stored.update(WORD.findall(original["text"] if original else "" if revision else text))
        with suppress(FileNotFoundError), document.file.open("rb") as file:
            encoding = encoding_of(file.read(), stored, document.format)
            documents.filter(pk=document.pk).update(encoding=encoding)


class Migration(migrations.Migration):
    dependencies = [("editor", "0005_comments_and_presence")]
    operations = [
        migrations.RunPython(store_encodings, migrations.RunPython.noop),
    ]
