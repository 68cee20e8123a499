"""One-time links, for invitations and password resets. Only a link's hash is kept."""

import secrets
from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from simplifier.site.accounts.members import admins
from simplifier.site.http.errors import Conflict, Gone
from simplifier.site.models import AccountLink, Role, User
from simplifier.site.models.credentials import digest

INVITATION_LIFE = timedelta(days=7)
RESET_LIFE = timedelta(days=1)
FIRST_ADMIN = "First admin"
GONE = "This link has been used or has expired. Ask an admin for a new one."


def invite(role: str, name: str = "", by: User | None = None) -> tuple[AccountLink, str]:
    """Return a new invitation and its path."""
    return _issue(INVITATION_LIFE, role=role, name=name, created_by=by)


@transaction.atomic
def offer_reset(user: User, by: User) -> tuple[AccountLink, str]:
    """Return a link that lets ``user`` choose a password, and its path. Older ones stop working."""
    if not user.is_active:
        raise Conflict("This person was removed. Bring them back first.")
    AccountLink.objects.filter(user=user).delete()
    return _issue(RESET_LIFE, user=user, created_by=by)


def first_admin_path() -> str | None:
    """While there is no admin, return the path of a new link that makes one."""
    if admins().exists():
        _first_admin_links().delete()
        return None
    return invite(Role.ADMIN, FIRST_ADMIN)[1]


def open_invitations() -> QuerySet[AccountLink]:
    return AccountLink.objects.filter(user=None, expires_at__gt=timezone.now())


def find_link(secret: str) -> AccountLink:
    links = AccountLink.objects.filter(digest=digest(secret), expires_at__gt=timezone.now())
    if link := links.first():
        return link
    raise Gone(GONE)


def redeem(link: AccountLink, user: User) -> None:
    """Use up the link, and save the user, whose new password is set.

    A reset revokes the user's tokens, since someone else may have had the old password.
    """
    try:
        with transaction.atomic():
            if not AccountLink.objects.filter(pk=link.pk).delete()[0]:
                raise Gone(GONE)
            # An admin may have changed the role since the user was read.
            user.save(update_fields=["password"] if link.user_id else None)
            user.tokens.all().delete()
            if user.is_admin:
                _first_admin_links().delete()
    except IntegrityError as error:
        raise Conflict("That username is taken.") from error


def _first_admin_links() -> QuerySet[AccountLink]:
    return AccountLink.objects.filter(name=FIRST_ADMIN, created_by=None)


def _issue(life: timedelta, **fields: Any) -> tuple[AccountLink, str]:
    secret = secrets.token_urlsafe(24)
    expiry = timezone.now() + life
    link = AccountLink.objects.create(digest=digest(secret), expires_at=expiry, **fields)
    return link, reverse("site:join", args=[secret])
