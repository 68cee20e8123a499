"""What holds for every request: the browser's policy, the size limit, and clear refusals."""

import gc

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from simplifier.errors import InputError, SimplifierError
from simplifier.site.http.problems import UPLOAD_TOO_LARGE, describe

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
FORM_OVERHEAD = 2**16
LARGE_BODY = 2**20


class PolicyMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        if not request.path.startswith(settings.STATIC_URL):
            response.headers.setdefault("Cache-Control", "no-store")
        return response


class RefusalMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if _length(request) > settings.MAX_UPLOAD_BYTES + FORM_OVERHEAD:
            return UPLOAD_TOO_LARGE.response(request)
        # PostgreSQL cannot compare a string that holds one.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return self.process_exception(request, InputError("The address has a null character."))
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # A serializer is a reference cycle that holds its upload. The collector counts objects,
        # not bytes, so a few large uploads would all stay in memory.
        # So would what was unpacked from a small one before it was refused.
        refused = response.status_code == 400 and request.content_type == "multipart/form-data"
        if refused or _length(request) > LARGE_BODY:
            gc.collect()
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Answer the errors that are meant for users. The others go on to be logged."""
        problem = describe(error) if isinstance(error, SimplifierError) else None
        return problem.response(request) if problem else None


def _length(request: HttpRequest) -> int:
    length = request.headers.get("Content-Length", "")
    return int(length) if length.isdecimal() else 0
