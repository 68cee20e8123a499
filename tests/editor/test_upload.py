import gc
from importlib import import_module

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from editor.api.documents import UploadSerializer
from editor.models import Document
from editor.samples import SAMPLES
from simplifier.audiences import PIPELINES
from simplifier.formats.files import read
from simplifier.formats.markup.tokens import Paragraph
from tests.formats.samples import SAMPLES as FILES

URL = "/api/v1/documents/"


def test_an_upload_can_be_read_before_it_is_analysed(upload):
    tab = upload("# Fees\n\nYou **must** pay.\n", "Fees 2026.md")
    document, blocks = tab.get(), tab.blocks()
    assert (document["title"], document["status"], document["words"]) == ("Fees 2026", "queued", 4)
    assert [(b["kind"], b["text"], b["analyzed"]) for b in blocks] == [
        ("heading", "Fees", False),
        ("paragraph", "You must pay.", False),
    ]
    assert blocks[1]["marks"] == [{"start": 4, "end": 8, "kind": "strong", "href": ""}]


def test_pasted_text_is_named_by_its_first_line(api, owner):
    response = api(owner).post(URL, {"text": "\n Your claim\n\nWe have it."})
    assert (response.status_code, response.json()["title"]) == (201, "Your claim")


@pytest.mark.parametrize("name", SAMPLES)
def test_each_sample_opens_and_has_hard_words(api, owner, run_jobs, name):
    client = api(owner)
    assert name in [sample["name"] for sample in client.get("/api/v1/samples/").json()["results"]]
    id = client.post(URL, {"sample": name}).json()["id"]
    run_jobs()
    assert client.get(f"{URL}{id}/flags/").json()["count"] >= 10


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_each_pipeline_can_be_chosen(analyzed, pipeline):
    tab = analyzed("They will commence an arduous and perilous journey.", pipeline=pipeline)
    assert tab.get()["pipeline"] == pipeline
    assert "arduous" in tab.flagged()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x00\x01\x02\x03" * 50, "text"),
        ("Nous avons reçu la lettre et les documents que vous avez envoyés.".encode(), "English"),
    ],
)
def test_a_file_that_cannot_be_used_says_why_and_leaves_nothing(api, owner, settings, data, cause):
    response = api(owner).post(URL, {"file": SimpleUploadedFile("a.txt", data)}, format="multipart")
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]
    assert not Document.objects.exists()
    assert not settings.MEDIA_ROOT.exists()


@pytest.mark.parametrize("body", [{}, {"text": "Hello there.", "sample": "bees"}])
def test_exactly_one_source_is_needed(api, owner, body):
    assert api(owner).post(URL, body).status_code == 400


def test_long_blocks_make_a_shorter_page(upload):
    page = upload(("We open at nine. " * 500 + "\n\n") * 6).get("blocks/")
    assert (len(page["results"]), page["next"].endswith("after=b3")) == (4, True)


def test_blocks_come_in_pages(upload):
    tab = upload("\n\n".join(f"This is line {number}." for number in range(5)))
    page, seen = tab.get("blocks/", limit=2), []
    while page["next"]:
        seen += page["results"]
        page = tab.client.get(page["next"]).json()
    assert seen + page["results"] == tab.blocks()
    assert [block["after"] for block in tab.blocks()] == [None, "b0", "b1", "b2", "b3"]


def test_a_large_refused_upload_does_not_stay_in_memory(api, owner):
    body = {"file": SimpleUploadedFile("long.txt", b"word " * 400_000)}
    gc.collect()
    gc.disable()
    try:
        assert api(owner).post(URL, body, format="multipart").status_code == 400
        kept = [each for each in gc.get_objects() if type(each) is UploadSerializer]
        assert not any(serializer.validated_data for serializer in kept)
    finally:
        gc.enable()


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
def test_what_was_read_is_freed_without_the_garbage_collector(name):
    gc.collect()
    gc.disable()
    try:
        read(name, FILES[name])
        assert not [each for each in gc.get_objects() if type(each) is Paragraph]
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("name", "encoding", "text"),
    [
        ("a.txt", "utf-8", "The café’s menu."),
        ("a.txt", "cp1252", "The café’s menu."),
        ("a.md", "utf-16-be", "\ufeffThe menu."),
        ("a.txt", "utf-32-le", "\ufeffThe café’s menu."),
        ("a.html", "ascii", "<p>The caf&eacute; menu."),
        ("a.html", "cp1250", '<meta charset="windows-1250"><p>Dvořák’s menu.'),
    ],
)
def test_the_encoding_is_stored_and_an_upgrade_finds_it_from_the_text(
    api, owner, name, encoding, text
):
    api(owner).post(
        URL, {"file": SimpleUploadedFile(name, text.encode(encoding))}, format="multipart"
    )
    assert Document.objects.get().encoding == encoding
    Document.objects.update(encoding="")
    import_module("editor.migrations.0006_store_encodings").store_encodings(apps, None)
    assert Document.objects.get().encoding == encoding
