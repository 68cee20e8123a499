import pytest
from django.apps import apps

from simplifier.site.models import Job


def titles(client, **query):
    return [found["title"] for found in client.get("/api/v1/documents/", query).json()["results"]]


def test_people_see_their_own_and_shared_documents(api, upload, invite, owner, teammate, stranger):
    upload("Mine alone.", "private.txt")
    invite(upload("For us both.", "shared.txt"), teammate, "view")
    assert titles(api(owner)) == ["shared", "private"]
    assert titles(api(teammate)) == ["shared"]
    assert titles(api(stranger)) == []


def test_search_looks_in_titles_and_in_the_present_text(upload):
    upload("We raise the rent by 5%.", "lease.txt")
    tab = upload("Bring a coat.", "trip.txt")
    tab.replace("coat", "hat")
    found = {words: titles(tab.client, search=words) for words in ("LEASE", "hat", "coat", "%")}
    assert found == {"LEASE": ["lease"], "hat": ["trip"], "coat": [], "%": ["lease"]}


def test_rename(upload):
    tab = upload("Bring a coat.")
    tab.patch(title="  Trip  ")
    assert titles(tab.client) == ["Trip"]
    assert tab.client.patch(tab.url, {"title": " "}).status_code == 400


def test_deleting_removes_the_file_and_every_copy_of_the_text(
    analyzed, settings, django_capture_on_commit_callbacks
):
    tab = analyzed("This is an arduous task.")
    tab.decide("undo", undoes=tab.decide("keep", **tab.place("arduous")))
    tab.replace("task", "job")
    with django_capture_on_commit_callbacks(execute=True):
        assert tab.client.delete(tab.url).status_code == 204
    assert not [
        model for model in apps.get_app_config("editor").get_models() if model.objects.all()
    ]
    assert not Job.objects.exists()
    assert not [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


@pytest.mark.parametrize(("asked", "left"), [("true", 0), ("false", 1)])
def test_deleting_offers_to_remove_study_items(upload, run_jobs, admin, asked, left):
    tab = upload("The tenant must pay the rent on the first day of each month.", user=admin)
    study = {"name": "Rent", "kind": "complexity", "documents": [tab.id]}
    assert tab.client.post("/api/v1/studies/", study).status_code == 201
    run_jobs()
    assert tab.get()["study_items"] == 1
    assert tab.client.delete(f"{tab.url}?study_items={asked}").status_code == 204
    assert apps.get_model("annotation", "Item").objects.count() == left


@pytest.mark.parametrize(
    ("words", "found"),
    [
        *((words, 1) for words in ("tenant's cafe", "CAFÉ tenants", "zoë notice", "résumé £5.")),
        *((words, 1) for words in ('"the tenant’s café"', "long–term", "(new)", "Lodz")),
        *((words, 0) for words in ("café landlord", '"café the"', "c.fe", "\\w", "[")),
    ],
)
def test_search_takes_words_in_any_order_with_any_accents(api, owner, upload, words, found):
    upload(
        "The tenant’s café in Łódź.\n\nZoe's long-term re\u0301sume\u0301 (new): £5.", "Notice.txt"
    )
    assert api(owner).get("/api/v1/documents/", {"search": words}).json()["count"] == found
