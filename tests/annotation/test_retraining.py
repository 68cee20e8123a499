import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from annotation.exchange.importing import import_file
from editor.documents import create_document, delete_document
from simplifier import Simplifier
from simplifier.adapt.labels import MIN_LABELS
from simplifier.site.jobs.runs import claim
from simplifier.site.models import Job, ModelVersion
from simplifier.site.operations.versions import active_version

pytestmark = pytest.mark.django_db

HARD = ["garden", "window", "kitchen"]
EASY = "dog cat house car book door table chair bed cup ball tree boat road shop farm bird"


@pytest.fixture
def labelled():
    lines = [
        {"text": f"We saw the {word} today.", "start": 11, "end": 11 + len(word), "complex": hard}
        for words, hard in ((HARD, True), (EASY.split(), False))
        for word in words
    ]
    import_file("\n".join(map(json.dumps, lines)).encode())


@pytest.fixture
def post(api, admin):
    return lambda path: api(admin).post(f"/api/v1/{path}")


def test_too_few_labels_gives_a_message_that_says_how_many_are_needed(post):
    needed = f"at least {MIN_LABELS} labelled words"
    assert needed in post("models/retrain/").json()["error"]["message"]
    assert not Job.objects.exists()
    with pytest.raises(CommandError, match=needed):
        call_command("retrain")


def test_the_command_prints_an_inactive_model_that_flags_the_labelled_words(labelled, engine):
    printed = json.loads(call_command("retrain", "--json"))
    text = "Please open the kitchen window."
    retrained = Simplifier.load(model=Path(printed["path"]))
    assert [finding.text for finding in engine.analyze(text)] == []
    assert [finding.text for finding in retrained.analyze(text)] == ["kitchen", "window"]
    assert {score["pipeline"] for score in printed["scores"]} == {"default", "kriz"}
    assert active_version().is_shipped


def test_an_admin_retrains_compares_activates_and_rolls_back(labelled, api, admin, post, run_jobs):
    job = post("models/retrain/").json()
    assert job["queue"] == "training"
    assert post("models/retrain/").status_code == 409
    run_jobs()
    id = Job.objects.get(pk=job["id"]).result["version"]
    version = api(admin).get(f"/api/v1/models/{id}/").json()
    assert (version["is_active"], version["based_on"]) == (False, active_version().pk)
    assert {example["word"] for example in version["scores"]["examples"]} >= set(HARD)
    assert post(f"models/{id}/activate/").json()["is_active"]
    assert post("models/roll-back/").json()["is_shipped"]
    assert post("models/roll-back/").status_code == 409


def test_a_cancelled_retraining_makes_no_version(labelled, client, admin, post, run_jobs):
    claim(post("models/retrain/").json()["id"], "a worker")
    client.force_login(admin)
    assert "was cancelled" in client.post("/models/cancel/", follow=True).text
    assert not ModelVersion.objects.filter(is_shipped=False)
    assert post("models/retrain/").status_code == 202


def test_a_crash_leaves_the_active_model_untouched(labelled, post, run_jobs, settings):
    settings.MEDIA_ROOT.write_text("A file where the folder should be.")
    job = Job.objects.get(pk=post("models/retrain/").json()["id"])
    with pytest.raises(OSError, match="stored-files"):
        run_jobs()
    job.refresh_from_db()
    assert job.status == "failed"
    assert [(each.is_shipped, each.is_active) for each in ModelVersion.objects.all()] == [
        (True, True)
    ]


def test_the_comparison_counts_lost_flags_warns_and_quotes_only_readable_documents(
    api, admin, owner, client
):
    words = "commence terminate remuneration subsequently endeavour ascertain".split()
    simple = [
        {"text": f"We saw the {word} today.", "start": 11, "end": 11 + len(word), "complex": False}
        for word in (*words, *EASY.split())
    ]
    import_file("\n".join(map(json.dumps, simple)).encode())
    text = (
        "We {} commence and terminate it. We subsequently endeavour to ascertain the remuneration."
    )
    private = f"{text.format('secretly')} They commence it, and they terminate it."
    create_document(owner, "private.txt", private.encode())
    own = create_document(admin, "own.txt", b"Today we commence the work.")
    path = f"/models/{json.loads(call_command('retrain', '--json'))['id']}/"

    version = api(admin).get(f"/api/v1{path}").json()
    assert version["scores"]["changes"]["lost"] >= 5
    assert "It drops" in version["warnings"][0]
    client.force_login(admin)
    page = client.post(f"{path}activate/", follow=True)
    assert "This version may be worse" in page.text
    assert "Today we <mark>commence</mark> the work." in page.text
    assert "secretly" not in page.text
    assert active_version().is_shipped

    client.post(f"{path}activate/", {"anyway": ""})
    assert not active_version().is_shipped
    delete_document(own, with_study_items=False)
    assert api(admin).get(f"/api/v1{path}changes/").json()["count"] == 0
