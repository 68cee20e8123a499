"""Read and write a document's comments.

Saving text costs comments nothing: their anchors are carried forward when they are next used.
"""

from collections.abc import Iterable, Sequence

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, OuterRef, Prefetch, QuerySet, Subquery
from django.utils import timezone

from editor.comments.anchors import attach, carry_anchors, reattach
from editor.comments.uploaded import read_comments, store_comments
from editor.history.steps import Step, keys_of, read_steps
from editor.models import Comment, Discussion, Document
from editor.workspace import batches
from simplifier.errors import InputError
from simplifier.formats import comments as in_file
from simplifier.formats.comments import Anchor
from simplifier.formats.operations import Rewrite
from simplifier.site.http.errors import Conflict
from simplifier.site.models import User

PLACE = ("block", "start", "end_block", "end", "quote", "left", "right")


def version_of(document: Document) -> int:
    return sum(Discussion.objects.filter(pk=document.pk).values_list("version", flat=True))


def threads_of(document: Document) -> QuerySet[Comment]:
    """The first comment of each thread, in reading order. ``indexes`` is its anchor's revision."""
    if not Discussion.objects.filter(pk=document.pk, revision=document.revision).exists():
        _bring_up_to_date(document)
    position = document.blocks.filter(key=OuterRef("block")).values("position")
    return (
        document.comments.filter(parent=None)
        .annotate(position=Subquery(position), indexes=F("document__discussion__revision"))
        .select_related("author")
        .prefetch_related(Prefetch("replies", Comment.objects.select_related("author")))
        .order_by("position", "start", "id")
    )


@transaction.atomic
def start_thread(
    document: Document,
    author: User,
    anchor: Anchor,
    text: str,
    base: int | None = None,
    versions: Sequence[str] = (),
) -> Comment:
    """``anchor`` indexes the text of revision ``base``, by default the present one."""
    _bring_up_to_date(document)
    if base is not None:
        if base > document.revision:
            raise Conflict(f"The document has no revision {base}. Load it again.")
        [anchor] = carry_anchors([anchor], _steps_after(document, base))
    texts = _texts(document, {anchor.block, anchor.last})
    _check(anchor, texts)
    comment = Comment(document=document, author=author, text=text, versions=list(versions))
    attach(comment, anchor, texts)
    return _add(comment)


def reply(thread: Comment, author: User, text: str) -> Comment:
    parent_id = thread.parent_id or thread.pk
    return _add(
        Comment(document_id=thread.document_id, parent_id=parent_id, author=author, text=text)
    )


@transaction.atomic
def update(comment: Comment, user: User, **fields: object) -> None:
    """Anyone may resolve a thread, but only its author may reword a comment."""
    if "text" in fields and comment.author != user:
        raise PermissionDenied("Only its author can change what a comment says.")
    if "resolved" in fields and comment.parent_id:
        raise InputError("A reply cannot be resolved. Resolve the comment that it answers.")
    _announce(comment)
    Comment.objects.filter(pk=comment.pk).update(**fields)


@transaction.atomic
def delete(comment: Comment, user: User) -> None:
    """The first comment of a thread takes its replies with it."""
    personal = comment.author and not comment.versions
    if personal and user.pk not in (comment.author_id, comment.document.owner_id):
        raise PermissionDenied("Only its author or the document's owner can delete a comment.")
    _announce(comment)
    if comment.file_id:
        discussion = Discussion.objects.get(pk=comment.document_id)
        discussion.deleted.append(comment.file_id)
        discussion.save(update_fields=["deleted"])
    comment.delete()


def for_export(document: Document) -> tuple[in_file.Discussion, int]:
    """The comments as a file's writer takes them, and the revision that their anchors index."""

    def written(comment: Comment) -> in_file.Comment:
        name, time = comment.author_name, comment.created_at
        return in_file.Comment(name, time, comment.text, comment.file_id)

    found = list(threads_of(document))
    threads = [
        in_file.Thread(c.anchor, written(c), tuple(map(written, c.replies.all())), c.resolved)
        for c in found
    ]
    revision = vars(found[0])["indexes"] if found else document.revision
    return in_file.Discussion(threads, Discussion.objects.get(pk=document.pk).deleted), revision


@transaction.atomic
def _add(comment: Comment) -> Comment:
    _announce(comment)
    comment.created_at = timezone.now()
    comment.save()
    return comment


def _announce(comment: Comment) -> None:
    """This also keeps other writers of comments waiting until the transaction ends."""
    Discussion.objects.filter(pk=comment.document_id).update(version=F("version") + 1)


def _check(anchor: Anchor, texts: dict[str, str]) -> None:
    """``texts`` are in reading order."""
    for key, offset in ((anchor.block, anchor.start), (anchor.last, anchor.end)):
        if key not in texts:
            raise InputError(f"The document has no block {key}.")
        if offset > len(texts[key]):
            raise InputError(f"The block {key} has only {len(texts[key])} characters.")
    order = list(texts).index
    if (order(anchor.block), anchor.start) > (order(anchor.last), anchor.end):
        raise InputError("A comment's span must not end before it starts.")


def _bring_up_to_date(document: Document) -> None:
    known = Discussion.objects.filter(pk=document.pk).exists()
    uploaded = [] if known else read_comments(document)  # Slow, so not under the lock.
    with transaction.atomic():
        document.hold()
        discussion, created = Discussion.objects.get_or_create(document=document)
        if created:
            store_comments(uploaded)
        if discussion.revision < document.revision:
            _carry(document, discussion.revision)
            discussion.revision = document.revision
            discussion.save(update_fields=["revision"])


def _carry(document: Document, revision: int) -> None:
    if not (comments := list(document.comments.filter(parent=None))):
        return
    steps = _steps_after(document, revision)
    texts = _texts(document, keys_of(steps))
    written = [edit.text for step in steps if isinstance(step, Rewrite) for edit in step.edits]
    anchors = carry_anchors([comment.anchor for comment in comments], steps)
    for comment, anchor in zip(comments, anchors, strict=True):
        was = [getattr(comment, name) for name in PLACE]
        reattach(comment, anchor, texts, written)
        if was != [getattr(comment, name) for name in PLACE]:
            comment.save(update_fields=PLACE)


def _steps_after(document: Document, revision: int) -> list[Step]:
    newer = document.revisions.filter(number__gt=revision).values_list("operations", flat=True)
    return [step for operations in newer for step in read_steps(operations)]


def _texts(document: Document, keys: Iterable[str]) -> dict[str, str]:
    live = document.blocks.filter(removed=False).order_by("position").values_list("key", "text")
    return {key: text for batch in batches(keys) for key, text in live.filter(key__in=batch)}
