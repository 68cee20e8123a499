import sqlite3

import pytest
from django.db import OperationalError, connection
from rest_framework.test import APIClient

from simplifier.site.accounts.tokens import create_token
from simplifier.site.http.problems import DISK_FULL, describe
from simplifier.site.models import Token


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("GET", "no-such-route/", "", 404, "not_found"),
        ("GET", "jobs/99999999999999999999999/", "", 404, "not_found"),
        ("GET", "jobs/?status=%00", "", 400, "invalid"),
        ("GET", "users/", "", 403, "permission_denied"),
        ("PUT", "tokens/", "{}", 405, "method_not_allowed"),
        ("POST", "tokens/", "{", 400, "parse_error"),
        pytest.param("POST", "tokens/", "[" * 100_000, 400, "parse_error", id="deep"),
        ("POST", "tokens/", "[]", 400, "invalid"),
        ("POST", "tokens/", '{"name": "\\ud800"}', 400, "invalid"),
    ],
)
def test_every_refusal_has_the_same_shape(api, owner, method, path, body, status, code):
    answer = api(owner).generic(method, f"/api/v1/{path}", body, "application/json")
    assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)
    assert answer.json()["error"]["message"]


def test_an_invalid_field_is_named(api, owner):
    error = api(owner).post("/api/v1/tokens/", {}).json()["error"]
    assert error["message"] == "name: This field is required."
    assert error["fields"] == {"name": ["This field is required."]}


def test_an_upload_past_the_limit_is_refused_by_its_length(api, owner, settings):
    too_long = str(2 * settings.MAX_UPLOAD_BYTES)
    answer = api(owner).generic("POST", "/api/v1/documents/", "x", CONTENT_LENGTH=too_long)
    assert answer.status_code == 413
    assert "50 MB" in answer.json()["error"]["message"]


def test_json_past_the_limit_is_refused(api, owner, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 100
    client = api(owner)
    client.raise_request_exception = False
    assert client.post("/api/v1/tokens/", {"name": "x" * 200}).status_code == 413


def test_a_write_by_cookie_needs_the_csrf_token(owner):
    client = APIClient(enforce_csrf_checks=True)
    client.force_login(owner)
    assert client.post("/api/v1/tokens/", {"name": "script"}).status_code == 403
    assert "out of date" in client.post("/account/tokens/").text


def test_an_unknown_host_is_told_which_setting_to_change(client):
    assert "SIMPLIFIER_URL" in client.get("/login/", headers={"Host": "unknown.example"}).text


def test_a_full_sqlite_database_is_recognised():
    database = sqlite3.connect(":memory:")
    database.execute("PRAGMA max_page_count=1")
    with pytest.raises(sqlite3.OperationalError) as failure:
        database.execute("CREATE TABLE words (word)")
    database.close()
    assert describe(failure.value) == DISK_FULL


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite can be given a size limit.")
@pytest.mark.django_db(transaction=True)
def test_on_a_full_disk_writes_are_refused_clearly_and_reads_go_on(api, owner):
    client = api(owner)
    client.raise_request_exception = False
    connection.cursor().execute("PRAGMA max_page_count=1")  # Which SQLite raises to its size.
    try:
        with pytest.raises(OperationalError):
            while True:
                create_token(owner, "x" * 100)
        stored = Token.objects.count()
        answers = [client.post("/api/v1/tokens/", {"name": "x" * 100}) for _ in range(100)]
        assert {answer.status_code for answer in answers} - {201} == {507}
        stored += sum(answer.status_code == 201 for answer in answers)
        assert client.get("/api/v1/tokens/").json()["count"] == stored
    finally:
        connection.close()
