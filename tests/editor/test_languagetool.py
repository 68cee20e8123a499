import base64
import json

import language_tool_python
import pytest
from django.test import Client

from simplifier.site.accounts.tokens import create_token

EMOJI = "💊💊 Please obtain your tablets 🏥 prior to noon."


@pytest.fixture
def token(owner):
    return create_token(owner, "LanguageTool")[1]


@pytest.fixture
def check(token):
    def check(status=200, **fields):
        body = {"language": "en-US", "apiKey": token, **fields}
        response = Client(enforce_csrf_checks=True).post("/v2/check", body)
        assert response.status_code == status, response.content
        return response.json()["matches"] if status == 200 else response.content.decode()

    return check


def test_the_real_client_corrects_a_text_with_emoji(live_server, token, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "localhost")
    address = f"{live_server.url}/lt/{token}/"
    with language_tool_python.LanguageTool("en-US", remote_server=address) as tool:
        assert (
            tool.correct("💊💊 We utilize it 🏥 prior to noon.") == "💊💊 We use it 🏥 before noon."
        )


def test_offsets_count_utf16_units(check):
    matches = check(text=EMOJI)
    assert [(match["offset"], match["length"]) for match in matches] == [(12, 6), (35, 8)]
    context = matches[1]["context"]
    units = context["text"].encode("utf-16-le")[2 * context["offset"] :][: 2 * context["length"]]
    assert units.decode("utf-16-le") == "prior to"
    assert matches[1]["sentence"].endswith("🏥 prior to noon.")


def test_a_match_widens_to_repair_the_article(check):
    [match] = check(text="It is an arduous task.")
    assert (match["offset"], match["length"]) == (6, 10)
    assert {"value": "a hard"} in match["replacements"]


def test_offsets_count_markup_and_a_match_never_takes_any_in(check, add_term):
    add_term("chore", "prefer", replacement="errand")
    parts = [
        *(
            {"markup": "<h1 id='💊'>"},
            {"text": "Hello"},
            {"markup": "</h1>", "interpretAs": "\n\n"},
        ),
        *({"text": "We utilize a "}, {"markup": "<b>"}, {"text": "chore"}, {"markup": "</b>"}),
        *({"text": " to com"}, {"markup": "<i>"}, {"text": "mence it."}),
    ]
    first, second = check(data=json.dumps({"annotation": parts}))
    assert [(m["offset"], m["length"]) for m in (first, second)] == [(25, 7), (38, 5)]
    assert {"value": "errand"} not in second["replacements"]


def test_a_rule_can_be_switched_off(check):
    assert check(text=EMOJI, disabledRules="OTHER,SIMPLIFIER_HARD_WORD") == []


def test_a_token_is_taken_three_ways_and_a_cookie_never(client, owner, annotator, token):
    body = {"language": "auto", "text": ""}
    basic = {"Authorization": "Basic " + base64.b64encode(f"me:{token}".encode()).decode()}
    assert client.post("/v2/check", {**body, "apiKey": token}).status_code == 200
    assert client.post("/v2/check", body, headers=basic).status_code == 200
    assert client.post(f"/lt/{token}/v2/check", body).status_code == 200
    assert client.post(f"/lt/{create_token(annotator, 'x')[1]}/v2/check", body).status_code == 401
    assert client.post("/v2/check", body, headers={"Authorization": "Basic é"}).status_code == 401
    client.force_login(owner)
    assert client.post("/v2/check", body).status_code == 401


def test_a_token_in_the_path_stays_out_of_the_log(client, token, caplog, settings):
    settings.JOBS_IN_PROCESS = False  # No worker answers, which is logged as an error.
    response = client.post(f"/lt/{token}/v2/check", {"language": "en", "text": "Hello there."})
    assert response.status_code == 503
    assert "/v2/check" in caplog.text
    assert token not in caplog.text


def test_languages_and_options_need_no_token(client):
    assert {"name": "English (US)", "code": "en", "longCode": "en-US"} in client.get(
        "/v2/languages"
    ).json()
    response = client.options("/v2/check")
    assert (response.status_code, response["Access-Control-Allow-Origin"]) == (204, "*")


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"text": "Hello.", "data": '{"text": "Hello."}'},
        {"text": "Hallo.", "language": "de-DE"},
        {"data": "[" * 100_000},
        {"data": '{"annotation": [{"text": 1}]}'},
    ],
    ids=["neither", "both", "language", "nested", "part"],
)
def test_a_malformed_request_is_refused_in_words(check, fields):
    assert check(400, **fields).startswith("Error: ")


def test_unprintable_characters_shift_nothing(check):
    [match] = check(data='{"text": "\\u0000\\ud800 We utilize it."}')
    assert match["offset"] == 6
