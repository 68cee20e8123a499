"""API tokens. A token's secret is shown once; only its hash is kept."""

import secrets
from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone

from simplifier.site.models import Token, User
from simplifier.site.models.credentials import digest

USE_PRECISION = timedelta(minutes=10)


def create_token(user: User, name: str, scope: str = Token.Scope.FULL) -> tuple[Token, str]:
    secret = secrets.token_hex(24)
    return Token.objects.create(user=user, name=name, scope=scope, digest=digest(secret)), secret


def find_token(secret: str) -> Token | None:
    """The caller must heed its ``scope``."""
    tokens = Token.objects.filter(digest=digest(secret), user__is_active=True)
    token, now = tokens.select_related("user").first(), timezone.now()
    if token and (token.last_used_at is None or now - token.last_used_at > USE_PRECISION):
        with suppress(OperationalError):  # A full disk must not lock anyone out.
            Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token
