"""The texts that an admin gives for a study. This runs in the web process."""

from collections.abc import Iterable
from uuid import UUID

from django.core.files.uploadedfile import UploadedFile

from annotation.models import Source
from editor.access import documents_of
from editor.documents import texts
from simplifier.errors import InputError
from simplifier.formats.blocks import OBJECT
from simplifier.formats.files import read
from simplifier.site.models import User

MAX_CHARACTERS = 10_000_000
PLACEHOLDER = "□"


def gather_sources(
    user: User, pasted: Iterable[str], files: Iterable[UploadedFile], documents: Iterable[UUID]
) -> list[Source]:
    """Read everything now, so that a bad file is refused before there is a study."""
    sources = [_read("Pasted text", "text.txt", text.encode()) for text in pasted if text.strip()]
    sources += [_read(file.name or "", file.name or "", file.read()) for file in files]
    for id in dict.fromkeys(documents):
        if (document := documents_of(user).filter(pk=id).first()) is None:
            raise InputError(f"The document {id} does not exist, or it is not shared with you.")
        sources.append(Source(text=_join(texts(document)), document=document))
    if not sources:
        raise InputError("A study needs some text. Paste it, upload it, or choose a document.")
    if sum(len(source.text) for source in sources) > MAX_CHARACTERS:
        raise InputError(f"The texts have over {MAX_CHARACTERS:,} characters. Leave some out.")
    return sources


def _read(label: str, name: str, data: bytes) -> Source:
    try:
        return Source(text=_join(block.text for block in read(name, data).blocks))
    except InputError as error:
        raise InputError(f"{label}: {error}") from None


def _join(blocks: Iterable[str]) -> str:
    prose = (" ".join(block.split()) for block in blocks if block.replace(OBJECT, "").strip())
    return "\n\n".join(prose).replace(OBJECT, PLACEHOLDER)
