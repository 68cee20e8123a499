"""What admins do with members."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet

from simplifier.errors import InputError
from simplifier.site.hooks import HANDOVERS
from simplifier.site.http.errors import Conflict
from simplifier.site.models import AccountLink, Role, User


def admins() -> QuerySet[User]:
    return User.objects.members().filter(role=Role.ADMIN)


def editors() -> QuerySet[User]:
    return User.objects.members().exclude(role=Role.ANNOTATOR)


def member_named(username: str) -> User:
    if user := User.objects.members().filter(username__iexact=username).first():
        return user
    raise InputError(
        f"There is no active user named {username!r}. "
        "Make one with `simplifier manage invite` or `simplifier manage createsuperuser`."
    )


@transaction.atomic
def change_member(user: User, by: User, **changes: Any) -> None:
    """Change a name, role or state, and no more. Nobody demotes themselves, so an admin remains."""
    if by not in admins().select_for_update():  # Two admins may demote each other at once.
        raise PermissionDenied
    user.refresh_from_db()
    was_active = user.is_active
    for field, value in changes.items():
        setattr(user, field, value)
    remains_admin = user.is_admin and user.is_active
    if user == by and not remains_admin:
        raise Conflict("You cannot take away your own admin role. Ask another admin to do it.")
    user.save(update_fields=changes)
    if user.is_active != was_active:  # Also on return, for whatever was made while they left.
        _end_access(user)
    if not remains_admin:
        AccountLink.objects.filter(created_by=user).delete()


@transaction.atomic
def hand_over(former: User, heir: User) -> int:
    """Give an editor the documents of someone who can no longer open them. Return how many."""
    if editors().filter(pk=former.pk).exists():
        raise Conflict(f"{former.display_name} can still open their documents. Remove them first.")
    return sum(handover(former, heir) for handover in HANDOVERS)


def _end_access(user: User) -> None:
    user.tokens.all().delete()
    AccountLink.objects.filter(user=user).delete()
    for session in list(Session.objects.all()):
        if session.get_decoded().get(SESSION_KEY) == str(user.pk):
            session.delete()
