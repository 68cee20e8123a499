"""What a user is told when a request or a job fails: one description, as a page or as JSON."""

import errno
import sys
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from simplifier.errors import ModelError, SimplifierError
from simplifier.site.http.errors import SiteError

_TITLES = {
    400: "That did not work",
    403: "You cannot open this page",
    404: "Page not found",
    410: "This link no longer works",
    413: "That is too large",
    429: "Too many tries",
    500: "Something went wrong",
    507: "The disk is full",
}


@dataclass(frozen=True)
class Problem:
    status: int
    code: str
    message: str
    fields: dict[str, list[str]] | None = None
    details: dict[str, Any] | None = None

    @property
    def body(self) -> dict[str, Any]:
        return {"error": {k: v for k, v in vars(self).items() if v and k != "status"}}

    @property
    def headers(self) -> dict[str, str]:
        seconds = (self.details or {}).get("retry_after")
        return {"Retry-After": str(seconds)} if seconds else {}

    def response(self, request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/v1/"):
            return JsonResponse(self.body, status=self.status, headers=self.headers)
        title = _TITLES.get(self.status) or HTTPStatus(self.status).phrase.capitalize()
        # The full page looks up the user, which a failing database cannot do.
        whole = self.status < 500 and hasattr(request, "user")
        context = {"title": title, "message": self.message}
        page = render_to_string("site/problem.html", context, request if whole else None)
        return HttpResponse(page, status=self.status, headers=self.headers)


FORBIDDEN = Problem(403, "permission_denied", "Your account does not have access to this.")
NOT_FOUND = Problem(404, "not_found", "This does not exist, or it is not shared with you.")
UNEXPECTED = Problem(
    500,
    "server_error",
    "Something went wrong on the server. An admin can find the cause in its log.",
)
UPLOAD_TOO_LARGE = Problem(
    413,
    "too_large",
    f"The file is over the limit of {settings.MAX_UPLOAD_BYTES // 2**20} MB. Split it into parts.",
)
DISK_FULL = Problem(
    507,
    "disk_full",
    "The server's disk is full, so this was not saved. Ask an admin to free space, then try again.",
)


def describe(error: BaseException | None) -> Problem | None:
    """Return what to tell the user, or None if the error is a bug."""
    if _is_disk_full(error):
        return DISK_FULL
    match error:
        case SiteError():
            return Problem(error.status, error.code, str(error), details=error.details)
        case ModelError():
            return Problem(503, "model_error", str(error))
        case SimplifierError():
            return Problem(400, "invalid", str(error))
        case RequestDataTooBig():
            return Problem(413, "too_large", "This is too much text. Upload it as a file.")
        case OperationalError() | InterfaceError():
            return Problem(503, "unavailable", "The database did not answer. Try again shortly.")
    return None


def _is_disk_full(error: BaseException | None) -> bool:
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorname", None) == "SQLITE_FULL"
        or getattr(error, "sqlstate", None) == "53100"
        or _is_disk_full(error.__cause__ or error.__context__)
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "The request could not be read."
    if isinstance(exception, DisallowedHost):
        message = "This server does not know that address. An admin can set it in SIMPLIFIER_URL."
    return (describe(exception) or Problem(400, "invalid", message)).response(request)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return FORBIDDEN.response(request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return NOT_FOUND.response(request)


def server_error(request: HttpRequest) -> HttpResponse:
    return (describe(sys.exception()) or UNEXPECTED).response(request)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "This form is out of date. Go back, reload the page and send it again."
    return Problem(403, "permission_denied", message).response(request)
