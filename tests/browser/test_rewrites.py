import threading
from http.server import ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.editor.test_rewrites import Handler

TEXT = "Hello. The tenant must remit 50 pounds prior to noon."


@pytest.fixture
def model(server):
    """A small server on loopback stands in for the language model."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as model:
        vars(model).update(asked=[], status=200, body=b"", may_answer=threading.Event())
        model.may_answer.set()
        model.host = f"127.0.0.1:{model.server_port}"
        settings = {"enabled": True, "address": f"http://{model.host}/v1/", "model": "m"}
        server.admin.patch("language-model/", json=settings).raise_for_status()
        threading.Thread(target=model.serve_forever, args=[0.01]).start()
        yield model
        server.admin.patch("language-model/", json={"enabled": False}).raise_for_status()
        model.shutdown()


def test_a_rewrite_says_where_the_text_goes_and_comes_with_its_warnings(editor, model):
    model.reply = "The tenant must pay 60 pounds <b>before</b> noon."
    editor.upload(TEXT).select("tenant")
    editor.press("Alt+Shift+Enter")
    expect(editor.dropdown.get_by_text(f"language model at {model.host}")).to_be_visible()
    assert not model.asked
    editor.press("r")
    expect(editor.options.locator("del").first).to_contain_text("remit")
    expect(editor.options.locator(".caution").first).to_contain_text("50")
    expect(editor.text).to_have_text(TEXT)
    editor.press("Enter")
    expect(editor.text).to_have_text(f"Hello. {model.reply}")


def test_no_rewrite_is_offered_without_a_language_model(editor):
    editor.start(TEXT).select("tenant")
    editor.press("Alt+Shift+Enter")
    expect(editor.button("Split here")).to_be_visible()
    expect(editor.button("Rewrite the sentence")).to_be_hidden()
