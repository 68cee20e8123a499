"""What a request held is freed when it ends, with no help from the garbage collector."""

import gc
import tracemalloc
from io import BytesIO

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections

from simplifier.site.accounts.tokens import create_token

SIZE = 2_000_000


@pytest.fixture
def serve(owner):
    """Django's test client keeps what it sends, so this calls the application itself."""
    application, token = WSGIHandler(), create_token(owner, "script")[1]

    def serve(request):
        with BytesIO(request.environ.pop("wsgi.input").read()) as body:
            environ = {"wsgi.input": body, "HTTP_AUTHORIZATION": f"Token {token}"}
            response = application(request.environ | environ, lambda *_: None)
        response.close()
        return response.status_code

    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)  # It would end the test's transaction.
    yield serve
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


@pytest.mark.parametrize(("name", "status"), [("page.html", 201), ("letter.docx", 400)])
def test_an_upload_does_not_outlive_its_request(serve, rf, tmp_path, name, status):
    def upload(size):
        (file := tmp_path / name).write_text(f"<p>We will start.</p><!--{'x' * size}-->")
        with file.open("rb") as stream:
            return serve(rf.post("/api/v1/documents/", {"file": stream}))

    upload(1)  # So that what is loaded once is not counted.
    gc.disable()
    tracemalloc.start()
    try:
        assert upload(SIZE) == status
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert held < SIZE / 2
