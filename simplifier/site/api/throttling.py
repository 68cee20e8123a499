"""Every route has the ``api`` rate. A view's ``throttle_scope`` adds a second one."""

from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from simplifier.site.rates import client_address, limit


class Throttle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        who = request.user.pk or client_address(request)
        limit("api", who)
        if scope := getattr(view, "throttle_scope", None):
            limit(scope, who)
        return True
