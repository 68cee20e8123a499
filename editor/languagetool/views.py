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
from editor.languagetool.rules import rule_of, wanted_rules
from simplifier.audiences import threshold
from simplifier.errors import InputError, SimplifierError
from simplifier.site.accounts.tokens import find_token
from simplifier.site.http.errors import SiteError
from simplifier.site.http.problems import UNEXPECTED, describe
from simplifier.site.http.rates import client_address, limit
from simplifier.site.models import Token, User
from simplifier.text.dialect import AMERICAN, BRITISH, detect
from simplifier.text.language import check_english

LANGUAGES = {"en": "English", "en-US": "English (US)", "en-GB": "English (GB)"}
SOFTWARE = {"name": "Simplifier", "version": "1", "buildDate": "", "apiVersion": 1}
SPELLINGS = {"us": AMERICAN, **dict.fromkeys(("gb", "au", "ie", "nz", "za"), BRITISH)}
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
    fields = _fields(request)
    user = _user(request, fields, token)
    limit("analyze", user.pk)
    prose = Prose(parts_of(fields.get("text"), fields.get("data")))
    dialect, rules = _dialect(fields, prose.text), wanted_rules(fields)
    picky, findings = fields.get("level") == "picky", []
    if rules and _is_english(prose.text):
        hard, kinds = threshold("general", PICKY if picky else 0), sorted({r.kind for r in rules})
        answer = tasks.check(
            prose.text, user, hard, kinds=kinds, dialect=dialect, quoted=prose.quoted
        )
        findings = [finding for finding in answer["findings"] if rule_of(finding) in rules]
    code = "en" if fields["language"] == "en" else dialect
    language = {"name": LANGUAGES[code], "code": code}
    return {
        "software": SOFTWARE,
        "language": {**language, "detectedLanguage": language},
        "matches": matches(prose, findings, picky),
    }


def _fields(request: HttpRequest) -> QueryDict:
    """A body is a form, whatever its type says: LTeX calls its own JSON."""
    if request.method == "GET":
        return request.GET
    if request.content_type == "multipart/form-data":
        return request.POST
    return QueryDict(request.body)


def _user(request: HttpRequest, fields: QueryDict, in_path: str) -> User:
    scheme, _, credentials = request.headers.get("Authorization", "").partition(" ")
    password = ""
    with suppress(ValueError):
        if scheme.lower() == "basic":
            password = base64.b64decode(credentials).decode().partition(":")[2]
    found = find_token(in_path or fields.get("apiKey") or password)
    if found is None or not found.user.can_edit:
        limit("api", client_address(request))
        raise NoAccess("Give an editor's token as the API key. Make one on your account page.")
    if (in_path or request.GET.get("apiKey")) and found.scope != Token.Scope.CHECK:
        raise NoAccess(
            "This token can read and delete your documents, so it must not be in an address. "
            "Revoke it on your account page, and make one that can only check text."
        )
    return found.user


def _dialect(fields: QueryDict, text: str) -> str:
    """The variant asked for, or with `auto` the one preferred, or else the text's own."""
    asked = fields.get("language", "").lower()
    if asked.partition("-")[0] not in ("en", "auto"):
        raise InputError("Simplifier checks English only. Set `language` to en, en-US or auto.")
    codes = fields.get("preferredVariants", "").lower().split(",") if asked == "auto" else [asked]
    variants = (SPELLINGS.get(code.strip().removeprefix("en-")) for code in codes)
    return next(filter(None, variants), None) or detect([text])


def _is_english(text: str) -> bool:
    try:
        check_english(text)
    except InputError:
        return False
    return True
