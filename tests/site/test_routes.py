"""Every route, with every method, as every kind of person."""

import re
from base64 import b64encode
from copy import deepcopy
from itertools import product

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from annotation.work.turns import next_turn
from editor.models import Block
from simplifier.site.accounts.links import invite
from simplifier.site.accounts.tokens import create_token, find_token
from simplifier.site.http.middleware import CONTENT_SECURITY_POLICY
from simplifier.site.models import Job, User
from simplifier.site.operations.versions import active_version
from tests.annotation.building import make_study
from tests.annotation.routes import ANNOTATION
from tests.editor.routes import EDITOR
from tests.site.routes import ANYONE, SITE

ROUTES = SITE + EDITOR + ANNOTATION
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")


def all_routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + (
            str(pattern.pattern).removeprefix("^") if prefix else str(pattern.pattern)
        )
        if isinstance(pattern, URLResolver):
            yield from all_routes(pattern.url_patterns, route)
        else:
            yield route


def test_the_table_knows_every_route():
    examples = (path.replace("{document}", "0" * 8 + "-0000" * 4 + "0" * 8) for path, *_ in ROUTES)
    known = {resolve(re.sub(r"{\w+}", "1", path)).route for path in examples}
    assert set(all_routes(get_resolver().url_patterns)) == known


@pytest.fixture
def study(db):
    return make_study(link_secret="study-secret")


@pytest.fixture
def people(api, study, owner, teammate, stranger, annotator, admin):
    arrival = api().post("/api/v1/study-links/", {"secret": study.link_secret, "participant": "p1"})
    members = (owner, teammate, stranger, annotator, admin, User.objects.create_user("viewer"))
    visitors = {"guest": find_token(arrival.json()["token"]).user, "anonymous": None}
    return {user.username: user for user in members} | visitors


@pytest.fixture
def things(api, people, study, owner, annotator):
    client = api(owner)
    document = client.post("/api/v1/documents/", {"text": "We will start the work."}).json()["id"]
    for name, access in (("teammate", "edit"), ("viewer", "view")):
        client.post(f"/api/v1/documents/{document}/shares/", {"username": name, "access": access})
    invitation, path = invite("editor")
    assignment = next_turn(study, annotator).assignment
    comment = {"block": "b0", "start": 0, "end": 2, "text": "Who?"}
    warning = {"id": "w", "message": "", "before": "", "after": "", "dismissed": False}
    Block.objects.update(revision=1, original={"id": "b0", "text": "We start."}, warnings=[warning])
    return {
        "warning": warning["id"],
        "comment": client.post(f"/api/v1/documents/{document}/comments/", comment).json()["id"],
        "document": document,
        "term": client.post("/api/v1/terms/", {"phrase": "tenant", "rule": "keep"}).json()["id"],
        "job": Job.objects.filter(owner=owner).first().pk,
        "token": create_token(owner, "script")[0].pk,
        "user": owner.pk,
        "invitation": invitation.pk,
        "invitation_secret": path.split("/")[-2],
        "version": active_version().pk,
        "study": study.pk,
        "study_secret": study.link_secret,
        "other_study": make_study().pk,
        "item": assignment.item_id,
        "assignment": assignment.pk,
        "participant": assignment.participant_id,
    }


def is_refusal(answer):
    return answer.status_code in (401, 403, 404) or "/login/?next=" in answer.get("Location", "")


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route[0])
def test_only_the_right_people_get_in(api, people, things, route):
    template, usually, exceptions = (*route, {})[:3]
    client, cookies = api(), {name: api(user).cookies for name, user in people.items()}
    tokens = {name: user and create_token(user, "own", "check")[1] for name, user in people.items()}

    def ask(name, method):
        client.cookies = deepcopy(cookies[name])
        path = template.format(own_token=tokens[name], **things)
        with transaction.atomic():
            answer = client.generic(method, path, "{}", "application/json")
            transaction.set_rollback(True)
        assert answer.status_code < 500
        assert answer["Content-Security-Policy"] == CONTENT_SECURITY_POLICY
        return answer

    methods = [method for method in METHODS if ask(min(usually), method).status_code != 405]
    assert methods
    for method in methods:
        admitted = {name for name in ANYONE if not is_refusal(ask(name, method))}
        assert admitted == exceptions.get(method, usually), method


def test_a_token_that_only_checks_text_opens_no_other_route(api, owner, things):
    User.objects.filter(pk=owner.pk).update(role="admin")
    full, token = (create_token(owner, "own", scope)[1] for scope in ("full", "check"))
    basic = b64encode(f"owner:{token}".encode()).decode()
    client, opened = api(), set()

    def admits(method, template, authorization):
        path = template.format(own_token=token, **things) + f"?apiKey={token}"
        with transaction.atomic():
            headers = {"Authorization": authorization}
            answer = client.generic(method, path, "{}", "application/json", headers=headers)
            transaction.set_rollback(True)
        return not is_refusal(answer) and answer.status_code != 405

    for (template, people, *_), method in product(ROUTES, METHODS):
        ways = (f"Token {token}", f"Basic {basic}")
        if "anonymous" not in people and any(admits(method, template, way) for way in ways):
            opened.add(template)
    assert opened == {"/lt/{own_token}/v2/check"}
    assert admits("DELETE", "/api/v1/documents/{document}/", f"Token {full}")
