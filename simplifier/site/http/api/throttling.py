"""Every route has the ``api`` rate. A view's ``throttle_scope`` adds a second one."""

from contextlib import suppress

from django.db import OperationalError
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from simplifier.site.http.rates import client_address, limit


class Throttle(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        who = request.user.pk or client_address(request)
        with suppress(OperationalError):  # On a full disk, people can still download their work.
            limit("api", who)
            if scope := getattr(view, "throttle_scope", None):
                limit(scope, who)
        return True
