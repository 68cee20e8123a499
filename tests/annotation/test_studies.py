import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from annotation.building.cutting import PossibleItem
from annotation.building.sampling import sample
from annotation.models import Assignment, Item, Source, Study
from editor.documents import create_document
from simplifier.site.models import Job
from tests.annotation.building import answer, make_study

pytestmark = pytest.mark.django_db

SENTENCE = "On day {} the nurse 🙂 in London will scrutinize the wound and change the dressing. "
HARD = "You face an arduous task. The clinic will subsequently terminate the treatment."


@pytest.fixture
def build(api, admin, run_jobs):
    def build(kind="complexity", format="json", **fields):
        body = {"name": "Wounds", "kind": kind, **fields}
        response = api(admin).post("/api/v1/studies/", body, format=format)
        assert (response.status_code, response.json().get("status")) == (201, "building")
        run_jobs()
        return Study.objects.get(pk=response.json()["id"])

    return build


def test_a_word_study_follows_the_papers_protocol(build):
    study = build(texts=["".join(SENTENCE.format(day) for day in range(25)), SENTENCE.format(99)])
    short, *full = sorted(study.items.all(), key=lambda item: len(item.text))
    assert (study.status, study.answers_per_item, study.threshold) == ("draft", 9, 3)
    assert sorted((item.text.count("."), item.min_marks) for item in full) == [(12, 10), (13, 10)]
    assert short.min_marks == 1
    counts = {short.text[start:end]: counts for start, end, counts in short.tokens}
    assert [counts[word] for word in ("scrutinize", "the", "London")] == [True, False, False]
    assert not Source.objects.exists()


def test_a_substitute_study_shows_each_candidate_fitted_into_its_sentence(build):
    study = build("substitutes", texts=[HARD, "Reimbursement"], max_candidates=3)
    assert (study.aggregation, study.status) == ("majority", "draft")
    assert all(1 <= len(item.candidates) <= 3 for item in study.items.all())
    assert {item.text for item in study.items.all()} <= set(HARD.replace(". ", ".\n").splitlines())
    item = next(item for item in study.items.all() if item.target == "arduous")
    assert item.text == "You face an arduous task."
    for candidate, (before, after) in zip(item.candidates, item.contexts, strict=True):
        article = "an" if candidate[0] in "aeiou" else "a"
        assert before + candidate + after == f"You face {article} {candidate} task."


def test_a_study_is_made_from_the_prose_of_uploaded_files(build):
    file = SimpleUploadedFile("notes.md", b"# Care\r\n\r\nChange the **dressing** daily.\r\n")
    study = build(format="multipart", files=[file])
    assert study.for_members
    assert [item.text for item in study.items.all()] == ["Care\n\nChange the dressing daily."]


@pytest.mark.parametrize(("query", "left"), [("", 1), ("?study_items=true", 0)])
def test_deleting_a_document_offers_to_delete_its_items(api, admin, build, query, left):
    document = create_document(admin, "letter.txt", HARD.encode())
    study, path = build(documents=[document.pk]), f"/api/v1/documents/{document.pk}/"
    api(admin).patch(f"/api/v1/studies/{study.pk}/", {"status": "open"})
    answer(study, admin, 0)
    assert api(admin).get(path).json()["study_items"] == 1
    assert api(admin).delete(path + query).status_code == 204
    assert (Item.objects.count(), Assignment.objects.count()) == (left, left)


def test_texts_that_give_no_item_fail_with_the_reason(api, admin, build):
    study = build("substitutes", texts=["It is what it is."])
    assert study.status == "failed"
    assert "no hard word that has a substitute" in study.error
    assert api(admin).patch(f"/api/v1/studies/{study.pk}/", {"status": "open"}).status_code == 409


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "needs some text"),
        ({"texts": [HARD], "answers_per_item": 2, "threshold": 3}, "more than the 2 answers"),
        ({"texts": [HARD], "size": 0}, "size:"),
    ],
)
def test_a_study_that_cannot_work_is_refused_at_once(api, admin, fields, message):
    response = api(admin).post("/api/v1/studies/", {"name": "N", "kind": "complexity", **fields})
    assert message in response.json()["error"]["message"]
    assert not Study.objects.exists()


def test_an_admin_cannot_make_a_study_from_a_document_that_is_not_theirs(api, admin, owner):
    document = create_document(owner, "letter.txt", HARD.encode())
    body = {"name": "N", "kind": "complexity", "documents": [document.pk]}
    assert "not shared with you" in api(admin).post("/api/v1/studies/", body).text


def test_the_form_names_a_file_that_cannot_be_read(client, admin):
    client.force_login(admin)
    form = client.get("/studies/new/complexity/").context["form"]
    fields = {field.name: field.value() or "" for field in form if field.name != "documents"}
    fields |= {"name": "N", "uploads": SimpleUploadedFile("photo.txt", b"\0\1\2" * 99)}
    assert "photo.txt: " in client.post("/studies/new/complexity/", fields).text
    assert not Study.objects.exists()


def test_deleting_a_study_that_is_being_built_cancels_its_job(api, admin):
    body = {"name": "N", "kind": "complexity", "texts": [HARD]}
    id = api(admin).post("/api/v1/studies/", body).json()["id"]
    assert api(admin).delete(f"/api/v1/studies/{id}/").status_code == 204
    assert (Job.objects.get().status, Source.objects.count()) == ("cancelled", 0)


def test_a_change_leaves_the_other_settings_alone(api, admin):
    study = make_study(for_members=False)
    changed = api(admin).patch(f"/api/v1/studies/{study.pk}/", {"has_link": True}).json()
    study.refresh_from_db()
    assert changed["link"].endswith(f"/study/{study.link_secret}/")
    assert changed["completion_code"]
    assert (changed["for_members"], changed["status"]) == (False, "open")


def test_a_preview_leases_nothing(client, admin):
    client.force_login(admin)
    assert "arduous" in client.get(f"/studies/{make_study().pk}/preview/").text
    assert not Assignment.objects.exists()


def possible(topics):
    return [
        PossibleItem(Item(start=n), doubt=n / len(topics), topic=t) for n, t in enumerate(topics)
    ]


def test_least_sure_sampling_keeps_a_fifth_at_random():
    chosen = sample(possible(range(100)), 10, True, random.Random(1))
    drawn = {item.start for item in chosen if item.is_random}
    assert len(drawn) == 2
    least_sure = sorted(set(range(100)) - drawn)[-8:]
    assert sorted(item.start for item in chosen if not item.is_random) == least_sure


def test_least_sure_sampling_does_not_spend_the_study_on_one_word():
    pool = possible([*range(50), *["same"] * 50])
    chosen = sample(pool, 10, True, random.Random(1))
    assert sum(item.start >= 50 for item in chosen if not item.is_random) == 1


@pytest.mark.parametrize(("size", "least_sure"), [(5, False), (20, True)])
def test_a_random_or_complete_sample_is_all_fit_for_evaluation(size, least_sure):
    chosen = sample(possible(range(10)), size, least_sure, random.Random(1))
    assert [item.is_random for item in chosen] == [True] * min(size, 10)
