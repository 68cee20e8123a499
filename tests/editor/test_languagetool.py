import base64
import json
from itertools import pairwise
from urllib.parse import urlencode

import language_tool_python
import pytest
from django.test import Client

from editor.languagetool.markup import Prose
from simplifier.checks import KINDS
from simplifier.site.accounts.tokens import create_token

EMOJI = "💊💊 Please obtain your tablets 🏥 prior to noon."
LONG = (
    "The committee will utilize the new room on the second floor for all of its meetings this "
    "year, and the staff will move their desks to the hall next to the old library in the spring."
)
EVERY_KIND = f"{LONG} The form was signed by Ann. Please note that the shop is shut. Ask the DWQX."


def rules(matches):
    return {match["rule"]["id"].removeprefix("SIMPLIFIER_") for match in matches}


@pytest.fixture
def token(owner):
    return create_token(owner, "LanguageTool", "check")[1]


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


def test_a_match_widens_to_repair_the_article(check, add_term):
    add_term("arduous", "prefer", replacement="hard")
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
    annotators = create_token(annotator, "x", "check")[1]
    assert client.post(f"/lt/{annotators}/v2/check", body).status_code == 401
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


def test_an_address_takes_no_token_that_can_do_more_than_check(client, owner):
    body, full = {"language": "en", "text": ""}, create_token(owner, "script")[1]
    refusal = client.post(f"/lt/{full}/v2/check", body)
    assert (refusal.status_code, "can only check text" in refusal.text) == (401, True)
    assert client.get("/v2/check", {**body, "apiKey": full}).status_code == 401
    assert client.post("/v2/check", {**body, "apiKey": full}).status_code == 200


def test_ltex_sends_a_form_and_calls_it_json(client, token):
    body = urlencode({"language": "en-US", "data": json.dumps({"annotation": [{"text": EMOJI}]})})
    answer = client.post(f"/lt/{token}/v2/check", body, "application/json")
    assert [match["offset"] for match in answer.json()["matches"]] == [12, 35]


def test_each_kind_is_a_rule_and_the_add_ons_two_modes_share_them_out(check):
    every = check(text=EVERY_KIND)
    assert rules(every) == {kind.upper() for kind in KINDS if kind != "word"} | {"HARD_WORD"}
    whole = check(text=EVERY_KIND, mode="textLevelOnly")
    assert rules(whole) == {"ACRONYM"}
    assert check(text=EVERY_KIND, mode="allButTextLevelOnly") == [
        match for match in every if match not in whole
    ]
    only = check(text=EVERY_KIND, enabledOnly="true", enabledRules="SIMPLIFIER_PASSIVE")
    assert [match["message"].partition("Try: ")[2][:20] for match in only] == [
        "“Ann signed the form"
    ]


def test_replacements_never_overlap_and_never_rewrite_a_sentence(check):
    usual, picky = (
        [match for match in check(text=EVERY_KIND, level=level) if match["replacements"]]
        for level in ("default", "picky")
    )
    assert rules(usual) == {"HARD_WORD"}
    assert "WORDY" in rules(picky)
    assert not rules(picky) & {"SENTENCE", "PASSIVE"}
    assert LONG.index("utilize") in [match["offset"] for match in picky]
    assert all(a["offset"] + a["length"] <= b["offset"] for a, b in pairwise(picky))


def test_what_only_the_picky_level_flags_is_tagged_so(check):
    text = "The tenant must notify the landlord of any substantial damage, and obtain permission."
    usual, picky = (
        {m["offset"]: m["rule"]["tags"] for m in check(text=text, level=level)}
        for level in ("default", "picky")
    )
    assert {offset for offset, tags in picky.items() if not tags} == set(usual)
    assert ["picky"] in picky.values()


def test_suggestions_follow_the_language_asked_for(check):
    def offered(**fields):
        found = check(text="We will coordinate the event. We utilise petrol.", **fields)
        return {each["value"] for match in found for each in match["replacements"]}

    british = offered(language="en-GB", level="picky")
    assert "organise" in british
    assert not british & {"organize", "gas"}
    assert offered(language="auto", preferredVariants="de-DE,en-GB", level="picky") == british
    assert "organize" in offered(language="en-US", level="picky")


@pytest.mark.parametrize(
    ("source", "quoted"),
    [
        ("|<blockquote cite='x'><p>|A|</p><p>|B|</p></blockquote>|C", ["AB"]),
        ("A|<q>|B|<q>|C|</q>|D|</q>|E|<Q>|F", ["BCD", "F"]),
        ("A|\n\n> |B|\n> |C|\n|D|\n\n|E", ["BCD"]),
        ("|- > |A|\n- |B", ["A"]),
        ("|> |A|\n>\n|B", ["A"]),
        ("|<a\n>|A|</a>`<q>`|B|<!-- <q> -->|C|\n```\n> code\n```\n|D<q>E", []),
    ],
)
def test_markup_shows_where_a_quotation_is(source, quoted):
    prose = Prose([(part, "" if n % 2 else None) for n, part in enumerate(source.split("|"))])
    assert [prose.text[start:end] for start, end in prose.quoted] == quoted


def test_a_block_quotation_is_left_alone(check):
    parts = [
        {"markup": "> "},
        {"text": "We utilize it."},
        {"markup": "\n\n", "interpretAs": "\n\n"},
    ]
    [match] = check(data=json.dumps({"annotation": [*parts, {"text": "We utilize it."}]}))
    assert match["offset"] == 21
