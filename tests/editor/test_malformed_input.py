"""Each value of each request, in turn, is swapped for ones that no client should send."""

import json
import uuid
from itertools import count

import pytest

ODD = ["", "a\0b", "\ud800", "\ufffc", "nan", 10**400, -1, 0.5, None, True, [], [[]], {"a": 1}]
PLACE = {"block": "b0", "start": 0, "end": 5}
OPERATIONS = [
    {"op": "edit", "block": "b0", "edits": [{"start": 0, "end": 0, "text": ""}]},
    {"op": "split", "block": "b1", "at": 0, "new": "n"},
    {"op": "join", "block": "b1", "next": "n", "at": 0},
]
DECISION = {"kind": "own", "wording": "a", "shown": ["a"], "everywhere": False, **PLACE}
SETTINGS = {"title": "T", "audience": "a2", "sensitivity": 0, "unlocked": ["quotation"]}
TERM = {"phrase": "card", "rule": "flag", "scope": "team", "replacement": "", "definition": ""}
BODIES = [
    ("post", "documents/", {"text": "Bring it.", "pipeline": "default", **SETTINGS}),
    ("patch", "documents/ID/", SETTINGS),
    (
        "post",
        "documents/ID/revisions/",
        {"base": "BASE", "key": "KEY", "client": "c", "operations": OPERATIONS},
    ),
    (
        "post",
        "documents/ID/revisions/",
        {"base": "BASE", "key": "KEY", "decisions": [{"id": "KEY", **DECISION}]},
    ),
    ("post", "documents/ID/suggestions/", {"text": "a card", "start": 2, "end": 6}),
    ("post", "documents/ID/previews/change/", {"text": "card", "wording": "pass", "tag": "NN"}),
    ("post", "documents/ID/previews/explain/", {"text": "card", "definition": "a pass"}),
    ("post", "documents/ID/previews/confident/", {"min_confidence": 0.5}),
    ("post", "documents/ID/shares/", {"username": "teammate", "access": "view"}),
    ("post", "fit/", {"text": "a card", "start": 2, "end": 6, "wording": "item"}),
    ("post", "terms/", TERM),
    ("post", "analyze/", {"text": "Bring it.", "audience": "b1", "sensitivity": 0}),
]
QUERIES = [
    "documents/?search={0}&page_size={0}",
    "documents/ID/blocks/?after={0}",
    "documents/ID/blocks/?limit={0}",
    "documents/ID/changes/?since={0}",
    "documents/ID/flags/?page={0}",
    "documents/ID/statistics/?sensitivity={0}",
    "documents/ID/export/?as={0}",
    "terms/?search={0}",
    "terms/{0}/",
]


def spoiled(value):
    yield from ODD
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from ({**value, name: odd} for odd in spoiled(inner))
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            yield from ([*value[:at], odd, *value[at + 1 :]] for odd in spoiled(inner))


@pytest.fixture
def tab(upload, teammate):
    return upload("Bring your card.\n\nWe open at nine.")


@pytest.mark.parametrize(("method", "path", "body"), BODIES, ids=[path for _, path, _ in BODIES])
def test_a_malformed_body_is_refused_or_made_harmless(tab, method, path, body):
    revision, keys = 0, count()

    def send(value):
        nonlocal revision
        data = json.dumps(value).replace('"BASE"', str(revision))
        data = data.replace("KEY", str(uuid.UUID(int=next(keys))))
        url = "/api/v1/" + path.replace("ID", tab.id)
        response = getattr(tab.client, method)(url, data, content_type="application/json")
        revision = max(revision, response.json().get("revision", 0))
        return response.status_code

    assert send(body) in (200, 201)
    for value in spoiled(body):
        assert send(value) in (200, 201, 400, 409), ascii(value)
    assert b"card" in tab.export()


@pytest.mark.parametrize("query", QUERIES)
def test_a_malformed_address_is_refused(tab, query):
    for odd in ("%00", "%ED%A0%80", "9" * 400, "-1", "nan", "%25"):
        response = tab.client.get("/api/v1/" + query.replace("ID", tab.id).format(odd))
        assert response.status_code in (200, 400, 404), odd
