"""On SQLite, a web process gives its quick requests one turn each instead of interleaving them.

Threads share one interpreter, so sixteen busy ones make a transaction last sixteen times as long.
It holds SQLite's only write lock all that time, and the workers never get it.
"""

import threading
from collections.abc import Callable

from django.core.exceptions import MiddlewareNotUsed
from django.db import connection
from django.http import HttpRequest, HttpResponse

TURN_SECONDS = 0.1
"""After this long the next request starts anyway, so a slow one holds nobody up."""


class TurnstileMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if connection.vendor != "sqlite":
            raise MiddlewareNotUsed
        self._get_response = get_response
        self._line, self._previous = threading.Lock(), threading.Event()
        self._previous.set()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with self._line:
            self._previous.wait(TURN_SECONDS)
            self._previous = done = threading.Event()
        try:
            return self._get_response(request)
        finally:
            done.set()
