"""Who may open a page. A visitor is sent to log in; a user without the role gets 403."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth.decorators import user_passes_test
from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase

from simplifier.site.models import User

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def signed_in(request: HttpRequest) -> User:
    """Return the user of a request that has passed a role check."""
    if not isinstance(request.user, User):
        raise PermissionDenied
    return request.user


def _required(allowed: Callable[[User], bool]) -> Callable[[View], View]:
    def check(user: AbstractBaseUser | AnonymousUser) -> bool:
        if isinstance(user, User) and not allowed(user):
            raise PermissionDenied
        return user.is_authenticated

    return user_passes_test(check)


admin_required = _required(lambda user: user.is_admin)
editor_required = _required(lambda user: user.can_edit)
member_required = _required(lambda user: not user.is_guest)
member_or_guest_required = _required(lambda user: True)
