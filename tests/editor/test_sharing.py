import pytest

WORD = {"text": "card", "wording": "pass", "definition": "a pass"}
SAVE = {"base": 0, "key": "k", "operations": [{"op": "split", "block": "b0", "at": 0, "new": "n"}]}
ROUTES = [
    ("view", "get", "", None),
    ("view", "get", "blocks/", None),
    ("view", "get", "changes/?since=0", None),
    ("view", "get", "flags/", None),
    ("view", "get", "statistics/", None),
    ("view", "get", "export/", None),
    ("view", "get", "revisions/", None),
    ("view", "get", "comparison/", None),
    ("view", "get", "change-log/", None),
    ("view", "get", "shares/", None),
    ("view", "post", "suggestions/", {"text": "a card", "start": 2, "end": 6}),
    ("edit", "patch", "", {"title": "New"}),
    ("edit", "post", "retry/", None),
    ("edit", "post", "previews/change/", WORD),
    ("edit", "post", "previews/keep/", WORD),
    ("edit", "post", "previews/explain/", WORD),
    ("edit", "post", "previews/confident/", {}),
    ("edit", "post", "revisions/", SAVE),
    ("edit", "post", "revisions/0/restore/", None),
    ("own", "post", "shares/", {"username": "admin", "access": "view"}),
    ("own", "delete", "shares/admin/", None),
    ("own", "delete", "", None),
]


@pytest.mark.parametrize(
    ("access", "allowed"),
    [("view", {"view"}), ("edit", {"view", "edit"}), ("own", {"view", "edit", "own"})],
)
def test_each_access_opens_its_routes_and_no_others(
    upload, invite, teammate, admin, access, allowed
):
    tab = upload("Bring your card.")
    tab = tab if access == "own" else invite(tab, teammate, access)
    assert tab.get()["access"] == access
    for need, method, path, body in ROUTES:
        status = getattr(tab.client, method)(tab.url + path, body).status_code
        assert status in ((200, 201, 204) if need in allowed else (403,)), (method, path)


def test_nobody_else_reaches_a_document(api, upload, stranger, admin, annotator):
    tab = upload("Bring your card.")
    for user, status in ((stranger, 404), (admin, 404), (annotator, 403), (None, 401)):
        client = api(user)
        for _, method, path, body in ROUTES:
            assert getattr(client, method)(tab.url + path, body).status_code == status, (user, path)


def test_sharing_can_be_changed_withdrawn_and_left(upload, invite, teammate, stranger):
    tab = upload("Bring your card.")
    invite(tab, teammate, "edit")
    first, second = invite(tab, teammate, "view"), invite(tab, stranger)
    assert [(s["username"], s["access"]) for s in tab.get("shares/")["results"]] == [
        ("teammate", "view"),
        ("stranger", "edit"),
    ]
    assert tab.client.delete(tab.url + "shares/teammate/").status_code == 204
    assert second.client.delete(tab.url + "shares/stranger/").status_code == 204
    assert [other.client.get(tab.url).status_code for other in (first, second)] == [404, 404]


def test_only_other_editors_can_be_shared_with(upload, teammate, annotator):
    tab = upload("Bring your card.")
    found = tab.client.get("/api/v1/teammates/").json()["results"]
    assert found == [{"username": "teammate", "name": "teammate"}]
    for username in ("owner", "annotator", "nobody"):
        tab.post("shares/", 400, username=username, access="view")
