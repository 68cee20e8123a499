"""What admins do with members."""

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet

from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict
from simplifier.site.models import AccountLink, Role, User


def admins() -> QuerySet[User]:
    return User.objects.members().filter(role=Role.ADMIN)


def member_named(username: str) -> User:
    if user := User.objects.members().filter(username__iexact=username).first():
        return user
    raise InputError(
        f"There is no active user named {username!r}. "
        "Make one with `simplifier manage invite` or `simplifier manage createsuperuser`."
    )


@transaction.atomic
def save_member(user: User, by: User) -> None:
    """Save a changed name, role or state. Nobody demotes themselves, so an admin remains."""
    if by not in admins().select_for_update():  # Two admins may demote each other at once.
        raise PermissionDenied
    remains_admin = user.is_admin and user.is_active
    if user == by and not remains_admin:
        raise Conflict("You cannot take away your own admin role. Ask another admin to do it.")
    user.save(update_fields=["name", "role", "is_active"])
    if not remains_admin:
        AccountLink.objects.filter(
            Q(created_by=user) | Q(user=user, user__is_active=False)
        ).delete()
