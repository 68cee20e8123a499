"""Rewrites by a language model, for which a small server on loopback stands in."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from zipfile import ZipFile

import pytest

from simplifier.site.language_model import chat
from simplifier.site.models import Job, LanguageModel
from simplifier.site.operations.backups import back_up
from simplifier.text.edits import Edit, apply_edits

KEY = "key-that-must-not-leak"
SETTINGS = "/api/v1/language-model/"
TEXT = "Hello. The tenant must remit 50 pounds prior to noon. Goodbye."
SENTENCE = "The tenant must remit 50 pounds prior to noon."


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.asked.append({"path": self.path, "key": self.headers["Authorization"], **body})
        server.may_answer.wait()
        self.send_response(server.status)
        self.send_header("Location", "/moved")
        self.end_headers()
        reply = {"choices": [{"message": {"content": server.reply}}]}
        self.wfile.write(server.body or json.dumps(reply).encode())


@pytest.fixture
def model(api, admin):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        vars(server).update(asked=[], status=200, body=b"", reply="", may_answer=threading.Event())
        server.may_answer.set()
        server.host = f"127.0.0.1:{server.server_port}"
        body = {"enabled": True, "address": f"http://{server.host}/v1/", "model": "m", "key": KEY}
        assert api(admin).patch(SETTINGS, body).status_code == 200
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def rewrite(model, upload):
    """``rewrite(text, reply)`` gives the answer, with the block's text ``after`` its edits."""

    def rewrite(text, reply, status=200, passage=None, name="letter.txt"):
        tab, model.reply = upload(text, name), reply
        [block] = tab.blocks()
        text, passage = block["text"], passage or block["text"]
        span = {"start": text.index(passage), "end": text.index(passage) + len(passage)}
        answer = tab.post("rewrites/", status, block=block["id"], text=text, **span)
        if status != 200:
            return answer["error"]["message"]
        return answer | {"after": apply_edits(text, [Edit(**edit) for edit in answer["edits"]])}

    return rewrite


def test_a_rewrite_comes_back_as_small_edits_with_its_warnings(model, rewrite):
    answer = rewrite(TEXT, "The tenant must pay 60 pounds before noon.", passage=SENTENCE)
    assert answer["after"] == f"Hello. {answer['text']} Goodbye."
    assert [edit["text"] for edit in answer["edits"]] == ["pay 60", "before"]
    assert any("50" in warning for warning in answer["warnings"])
    assert answer["grade_gain"] > 0
    assert not answer["bulk"]

    [asked] = model.asked
    assert (asked["path"], asked["key"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert asked["messages"][-1]["content"] == SENTENCE
    assert "Goodbye" not in str(asked)
    assert not Job.objects.filter(awaited=True).exists()


def test_nothing_is_sent_while_rewrites_are_off(api, admin, owner, model, rewrite):
    assert api(owner).get(SETTINGS).json() == {"enabled": True, "host": model.host, "model": "m"}
    api(admin).patch(SETTINGS, {"enabled": False})
    assert "off" in rewrite(TEXT, "Hello.", 409)
    LanguageModel.objects.all().delete()
    assert api(owner).get(SETTINGS).json()["enabled"] is False
    assert "off" in rewrite(TEXT, "Hello.", 409)
    assert not model.asked


@pytest.mark.parametrize(
    "reply",
    [
        "Here is the rewritten text:\n\nWe can't\ngo.",
        "<think>Hm.</think>\n“We **can’t** go.”",
        "```text\nWe can't go.\n```",
    ],
)
def test_what_a_model_puts_around_its_text_is_no_change(rewrite, reply):
    assert rewrite("We can’t go.", reply)["edits"] == []


def test_the_glossary_holds_whatever_the_model_says(model, rewrite, add_term):
    add_term("tenant", "keep")
    add_term("remit", "prefer", replacement="send")
    add_term("cash", "flag")
    add_term("unrelated", "keep")
    reply = "The tenant remits 50 pounds prior to noon."
    assert rewrite(SENTENCE, reply)["after"] == "The tenant sends 50 pounds prior to noon."
    instructions = model.asked[0]["messages"][0]["content"]
    assert [word in instructions for word in ("tenant", "send", "unrelated")] == [True, True, False]
    assert "“tenant”" in rewrite(SENTENCE, "You must pay 50 pounds.", 503)
    assert "“cash”" in rewrite(SENTENCE, "The tenant must pay in cash.", 503)


def test_a_quotation_stays_as_it_is(model, rewrite):
    text = "Ann remarked “we won’t remit it” at noon."
    assert "must stay" in rewrite(text, 'Ann said "we will not pay it" at noon.', 503)
    answer = rewrite(text, """Ann said "we won't remit it" at noon.""")
    assert answer["after"] == text.replace("remarked", "said")
    assert "Unlock" in rewrite("> We will remit it.", "We will pay it.", 400, name="letter.md")
    assert len(model.asked) == 2


def test_no_edit_touches_an_object(model, rewrite):
    text = "Kindly press ![a](a.png) prior to ![b](b.png) today."
    answer = rewrite(text, "Press [[1]] before [[2]] today.", name="letter.md")
    assert answer["after"] == "Press \ufffc before \ufffc today."
    assert "\ufffc" not in "".join(edit["text"] for edit in answer["edits"])
    for reply in ("Press [[2]] after [[1]].", "Press [[1]] \ufffc."):
        assert "an image" in rewrite(text, reply, 503, name="letter.md")


@pytest.mark.parametrize(
    ("status", "body", "reply", "words"),
    [
        (401, f"Wrong key: {KEY}".encode(), "", "refused the key"),
        (307, b"", "Pay.", "not followed"),
        (500, b"", "Pay.", "error 500"),
        (200, b"<html>", "", "no text"),
        (200, b"", None, "no text"),
        (200, b'{"choices": [{"finish_reason": "length"}]}', "", "before the end"),
        (200, b"", " ", "empty"),
        (200, b"", "Pay. " * 100, "far longer"),
        (200, b"", "Pay:\n- 50 pounds\n- by noon", "a list"),
    ],
)
def test_a_failure_says_why_and_never_gives_the_key(
    model, rewrite, caplog, status, body, reply, words
):
    model.status, model.body = status, body
    message = rewrite(SENTENCE, reply, 503)
    assert words in message
    assert KEY not in message + caplog.text
    assert len(model.asked) == 1


def test_a_silent_server_is_given_up_on(model, rewrite, monkeypatch):
    monkeypatch.setattr(chat, "SECONDS", 0.2)
    model.may_answer.clear()
    assert "in time" in rewrite(SENTENCE, "Pay.", 503)


def test_the_key_is_never_shown_and_never_goes_to_another_host(api, admin, model):
    by, page = api(admin), "/admin/language-model/"
    assert KEY not in by.get(SETTINGS).text + by.get(page).text
    form = {"address": f"http://{model.host}/v2", "model": "m", "enabled": "on"}
    by.post(page, form, format="multipart")
    assert (LanguageModel.current().address[-3:], LanguageModel.current().key) == ("/v2", KEY)
    assert by.patch(SETTINGS, {"address": f"https://{model.host}/v1"}).json()["has_key"] is False


@pytest.mark.parametrize(
    "change",
    [
        {"address": "127.0.0.1:8080/v1"},
        {"address": "http://me:secret@127.0.0.1/v1"},
        {"address": "http://127.0.0.1:port/v1"},
        {"key": "two words"},
        {"enabled": True},
    ],
)
def test_settings_that_cannot_work_are_refused(api, admin, change):
    assert api(admin).patch(SETTINGS, change).status_code == 400
    assert not LanguageModel.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_backup_has_no_key_and_rewrites_off(model, tmp_path):
    back_up(tmp_path / "backup.zip")
    with ZipFile(tmp_path / "backup.zip") as archive:
        row = json.loads(archive.read("rows/site.languagemodel.jsonl"))
    assert (row["key"], row["enabled"], row["model"]) == ("", False, "m")
