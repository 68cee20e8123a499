"""What holds for every request: the browser's policy, the size limit, and clear refusals."""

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

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Answer the errors that are meant for users. The others go on to be logged."""
        problem = describe(error) if isinstance(error, SimplifierError) else None
        return problem.response(request) if problem else None


class ReleaseMiddleware(MiddlewareMixin):
    """The REST framework's view, request and response refer to each other.

    Parted, they are freed at once with all that they hold. Together they would wait for the
    garbage collector, which counts objects and not bytes.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if context := vars(response).pop("renderer_context", None):
            context["request"].parser_context.clear()
            vars(context["view"]).clear()
        return response


def _length(request: HttpRequest) -> int:
    length = request.headers.get("Content-Length", "")
    return int(length) if length.isdecimal() else 0
