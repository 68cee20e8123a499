"""Gives every failure of the API the same shape."""

from collections.abc import Iterator
from typing import Any

from django.core import exceptions
from django.http import Http404
from rest_framework.exceptions import APIException, ValidationError
from rest_framework.response import Response
from rest_framework.serializers import as_serializer_error
from rest_framework.settings import api_settings

from simplifier.errors import SimplifierError
from simplifier.site.http.problems import FORBIDDEN, NOT_FOUND, Problem, describe


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    """Answer the errors that are meant for users. The others go on to be logged."""
    if (problem := _describe(error)) is None:
        return None
    challenge = getattr(error, "auth_header", None)
    headers = {"WWW-Authenticate": challenge} if challenge else problem.headers
    return Response(problem.body, status=problem.status, headers=headers)


def _describe(error: Exception) -> Problem | None:
    match error:
        case ValidationError() | exceptions.ValidationError():
            return _invalid(as_serializer_error(error))
        case APIException():
            code = getattr(error.detail, "code", None) or error.default_code
            return Problem(error.status_code, code, str(error.detail))
        case Http404():
            return NOT_FOUND
        case exceptions.PermissionDenied():
            return Problem(403, FORBIDDEN.code, str(error) or FORBIDDEN.message)
        case SimplifierError():
            return describe(error)
    return None


def _invalid(detail: Any) -> Problem:
    fields: dict[str, list[str]] = {}
    for path, message in _flatten(detail, ()):
        fields.setdefault(".".join(path), []).append(message)
    name, messages = next(iter(fields.items()), ("", ["The request is not valid."]))
    fields.pop("", None)
    return Problem(400, "invalid", f"{name}: {messages[0]}" if name else messages[0], fields)


def _flatten(detail: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(detail, str):
        yield path, str(detail)
        return
    general = (api_settings.NON_FIELD_ERRORS_KEY, exceptions.NON_FIELD_ERRORS)
    for key, inner in detail.items() if isinstance(detail, dict) else enumerate(detail):
        unnamed = key in general or (isinstance(detail, list) and isinstance(inner, str))
        yield from _flatten(inner, path if unnamed else (*path, str(key)))
