"""Who may see and change a document."""

from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.shortcuts import get_object_or_404

from editor.models import Access, Document, Share
from simplifier.errors import InputError
from simplifier.site.models import Role, User

REFUSALS = {
    Access.EDIT: "You can view this document, but not change it. Ask its owner for access.",
    Access.OWN: "Only the document's owner can do this.",
}


def documents_of(user: User) -> QuerySet[Document]:
    """The documents that a user owns or was given, each with their ``access`` to it."""
    shares = Share.objects.filter(user=user)
    given = Subquery(shares.filter(document=OuterRef("pk")).values("access"))
    return (
        Document.objects.filter(Q(owner=user) | Q(pk__in=shares.values("document")))
        .annotate(access=Coalesce(given, Value(Access.OWN.value)))
        .select_related("owner")
    )


def open_document(user: User, id: UUID | str, need: Access = Access.VIEW) -> Document:
    """Every poll comes this way, so it avoids ``documents_of``, which is slow to build."""
    document, access = get_object_or_404(Document, pk=id), Access.OWN.value
    if document.owner_id == user.pk:
        document.owner = user
    else:
        access = get_object_or_404(Share, document=document, user=user).access
    vars(document)["access"] = access
    if Access.values.index(access) < Access.values.index(need):
        raise PermissionDenied(REFUSALS[need])
    return document


def teammates_of(user: User) -> QuerySet[User]:
    return User.objects.members().exclude(role=Role.ANNOTATOR).exclude(pk=user.pk)


def share(document: Document, username: str, access: str) -> Share:
    user = teammates_of(document.owner).filter(username__iexact=username).first()
    if user is None:
        raise InputError(f"There is no other editor with the username “{username}”.")
    return document.shares.update_or_create(user=user, defaults={"access": access})[0]
