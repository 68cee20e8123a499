"""Who may call a route. ``IsEditor`` is the default."""

from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from simplifier.site.http.problems import FORBIDDEN
from simplifier.site.models import User


class IsMemberOrGuest(BasePermission):
    message = FORBIDDEN.message

    def has_permission(self, request: Request, view: object) -> bool:
        return isinstance(request.user, User) and self.allows(request.user)

    def allows(self, user: User) -> bool:
        return True


class IsMember(IsMemberOrGuest):
    def allows(self, user: User) -> bool:
        return not user.is_guest


class IsEditor(IsMemberOrGuest):
    def allows(self, user: User) -> bool:
        return user.can_edit


class IsAdmin(IsMemberOrGuest):
    def allows(self, user: User) -> bool:
        return user.is_admin
