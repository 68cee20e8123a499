"""Shows a new secret once, on the page that a form redirects to. A reload then repeats nothing.

The secret crosses the redirect in a cookie, since a session would put it in the database.
"""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

COOKIE = "simplifier_secret"
SECONDS = 60


def redirect_with_secret(request: HttpRequest, path: str, secret: str) -> HttpResponse:
    response = HttpResponseRedirect(path)
    response.set_signed_cookie(
        COOKIE,
        secret,
        salt=_salt(request, path),
        max_age=SECONDS,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


def render_with_secret(
    request: HttpRequest, template: str, context: dict[str, Any]
) -> HttpResponse:
    secret = request.get_signed_cookie(COOKIE, None, _salt(request, request.path), SECONDS)
    response = render(request, template, {**context, "secret": secret})
    if secret:
        response.delete_cookie(COOKIE, request.path)
    return response


def _salt(request: HttpRequest, path: str) -> str:
    return f"{request.user.pk} {path}"
