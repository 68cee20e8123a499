"""What the site needs to know of documents."""

from collections.abc import Collection, Iterable

from editor.access import documents_of
from editor.models import Document, Share
from editor.rewriting import tasks  # noqa: F401  A worker learns of a task by importing it.
from simplifier.site.hooks import FILE_OWNERS, HANDOVERS, SUBJECTS, Subject
from simplifier.site.models import Job, User


def describe(ids: Collection[str], viewer: User) -> dict[str, Subject]:
    """An admin may not read every document, and a title is part of one."""
    readable = documents_of(viewer).filter(pk__in=ids).values_list("pk", "title")
    return {id: Subject(f"Document {id[:8]}") for id in ids} | {
        str(id): Subject(title, f"/documents/{id}/") for id, title in readable
    }


def hand_over(former: User, heir: User) -> int:
    """Those whom a document was shared with keep their access."""
    count = former.documents.update(owner=heir)
    Share.objects.filter(user=heir, document__owner=heir).delete()
    Job.objects.filter(owner=former, subject__startswith="document:").update(owner=heir)
    return count


def uploads() -> Iterable[str]:
    return Document.objects.values_list("file", flat=True)


SUBJECTS["document"] = describe
HANDOVERS.append(hand_over)
FILE_OWNERS["documents"] = uploads
