"""The web server, with the upkeep that every web process does beside it."""

import json
import signal
import socket
import sys
from typing import Any

import psutil
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress import create_server
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from simplifier.errors import InputError
from simplifier.site.http.problems import UPLOAD_TOO_LARGE
from simplifier.site.jobs.heartbeats import repeating
from simplifier.site.jobs.sweep import sweep
from simplifier.site.operations.retention import delete_expired
from simplifier.site.operations.storage import delete_unowned_files

SWEEP_SECONDS = 2
RETENTION_SECONDS = 60
STORAGE_SECONDS = 1800
EVERY_ADDRESS = ("0.0.0.0", "::")


class _UploadTooLarge(RequestEntityTooLarge):
    def to_response(self, ident: str | None = None) -> tuple[str, list[tuple[str, str]], bytes]:
        body = json.dumps(UPLOAD_TOO_LARGE.body).encode()
        return f"{self.code} {self.reason}", [("Content-Type", "application/json")], body


class _Refusal(ErrorTask):
    def execute(self) -> None:
        if isinstance(self.request.error, RequestEntityTooLarge):
            self.request.error = _UploadTooLarge("")
        super().execute()


class _Channel(HTTPChannel):
    """Gives waitress's own refusal of a huge body the API's error shape."""

    error_task_class = _Refusal


def listen(host: str, port: int) -> socket.socket:
    """Take the port, and accept the names by which it can be reached."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise InputError(
            f"Simplifier cannot listen on {host} port {port}: {error}. Choose another with --port."
        ) from error
    names = [host]
    if host in EVERY_ADDRESS:
        cards = psutil.net_if_addrs().values()
        names += [a.address for card in cards for a in card if a.family == family]
        names.append(socket.gethostname())
    settings.ALLOWED_HOSTS += [_in_url(name) for name in names]
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = "localhost" if host in EVERY_ADDRESS else _in_url(host)
    return settings.PUBLIC_URL or f"http://{host}:{port}"


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def run_web(listener: socket.socket) -> None:
    """Answer requests until Ctrl-C or SIGTERM."""
    proxy: dict[str, Any] = {}
    if settings.TRUSTED_PROXY:
        proxy["trusted_proxy"] = settings.TRUSTED_PROXY
        proxy["trusted_proxy_headers"] = "x-forwarded-for x-forwarded-proto"
    server = create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=settings.WEB_THREADS,
        connection_limit=500,
        asyncore_use_poll=True,
        ident="Simplifier",
        # A browser shows no answer that comes before it has sent everything. So a body that is
        # somewhat too large is read, and then refused by a page; a huge one is refused unread.
        max_request_body_size=4 * settings.MAX_UPLOAD_BYTES,
        **proxy,
    )
    server.channel_class = _Channel
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: sys.exit())
    with (
        repeating(sweep, SWEEP_SECONDS),
        repeating(delete_expired, RETENTION_SECONDS),
        repeating(delete_unowned_files, STORAGE_SECONDS, first_after=SWEEP_SECONDS),
    ):
        server.run()
