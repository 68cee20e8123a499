"""LanguageTool's two routes. They take a token and never a cookie, so any origin may call them."""

import base64
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.views.decorators.csrf import csrf_exempt

from editor import tasks
from editor.languagetool.markup import Prose, parts_of
from editor.languagetool.matches import matches
from simplifier.audiences import threshold
from simplifier.errors import InputError, SimplifierError
from simplifier.site.accounts.tokens import user_of_token
from simplifier.site.http.errors import SiteError
from simplifier.site.http.problems import UNEXPECTED, describe
from simplifier.site.http.rates import client_address, limit
from simplifier.site.models import User
from simplifier.text.language import check_english

LANGUAGES = {"en": "English", "en-US": "English (US)", "en-GB": "English (GB)"}
SOFTWARE = {"name": "Simplifier", "version": "1", "buildDate": "", "apiVersion": 1}
PICKY = 0.5
HEADERS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "GET, POST, OPTIONS",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
}


class NoAccess(SiteError):
    status = 401


def _route(answer: Callable[[HttpRequest, str], Any]) -> Callable[..., HttpResponse]:
    """Answer in JSON, and refuse in plain text, as LanguageTool does."""

    @csrf_exempt
    @wraps(answer)
    def view(request: HttpRequest, token: str = "") -> HttpResponse:
        if request.method not in ("GET", "POST"):
            status = 204 if request.method == "OPTIONS" else 405
            return HttpResponse(status=status, headers={**HEADERS, "Allow": "GET, POST, OPTIONS"})
        try:
            response: HttpResponse = JsonResponse(answer(request, token), safe=False)
        except (SimplifierError, RequestDataTooBig) as error:
            problem = describe(error) or UNEXPECTED
            text, kind = f"Error: {problem.message}", "text/plain; charset=utf-8"
            response = HttpResponse(text, kind, problem.status, headers=problem.headers)
            if isinstance(error, NoAccess):
                response["WWW-Authenticate"] = 'Basic realm="Simplifier"'
        for name, value in HEADERS.items():
            response[name] = value
        return response

    return view


@_route
def languages(request: HttpRequest, token: str) -> list[dict[str, str]]:
    return [{"name": name, "code": "en", "longCode": code} for code, name in LANGUAGES.items()]


@_route
def check(request: HttpRequest, token: str) -> dict[str, Any]:
    fields = request.POST if request.method == "POST" else request.GET
    user = _user(request, fields, token)
    limit("analyze", user.pk)
    code = _language(fields.get("language", ""))
    prose = Prose(parts_of(fields.get("text"), fields.get("data")))
    hard = threshold("general", PICKY if fields.get("level") == "picky" else 0)
    findings = tasks.check(prose.text, user, hard)["findings"] if _is_english(prose.text) else []
    off = set(f"{fields.get('disabledRules')},{fields.get('disabledCategories')}".split(","))
    language = {"name": LANGUAGES[code], "code": code}
    return {
        "software": SOFTWARE,
        "language": {**language, "detectedLanguage": language},
        "matches": [
            match
            for match in matches(prose, findings)
            if not off & {match["rule"]["id"], match["rule"]["category"]["id"]}
        ],
    }


def _user(request: HttpRequest, fields: QueryDict, token: str) -> User:
    scheme, _, credentials = request.headers.get("Authorization", "").partition(" ")
    password = ""
    with suppress(ValueError):
        if scheme.lower() == "basic":
            password = base64.b64decode(credentials).decode().partition(":")[2]
    user = user_of_token(token or fields.get("apiKey") or password)
    if user is None or not user.can_edit:
        limit("api", client_address(request))
        raise NoAccess("Give an editor's token as the API key. Make one on your account page.")
    return user


def _language(asked: str) -> str:
    if asked.lower().partition("-")[0] not in ("en", "auto"):
        raise InputError("Simplifier checks English only. Set `language` to en, en-US or auto.")
    return next((code for code in LANGUAGES if code.lower() == asked.lower()), "en-US")


def _is_english(text: str) -> bool:
    try:
        check_english(text)
    except InputError:
        return False
    return True
