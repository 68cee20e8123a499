import pytest

from annotation.models import Participant
from annotation.studies import update_study
from simplifier.site.models import User
from tests.annotation.building import answer, make_study

pytestmark = pytest.mark.django_db


@pytest.fixture
def study():
    study = make_study(items=1, for_members=False, completion_code="C0DE")
    update_study(study, has_link=True)
    return study


def link(study):
    return f"/study/{study.link_secret}/"


@pytest.mark.parametrize(
    ("query", "id"),
    [
        ("PROLIFIC_PID=5f3a&STUDY_ID=1&SESSION_ID=2", "5f3a"),
        ("participantId=AB12", "AB12"),
        ("PROLIFIC_PID={{%25PROLIFIC_PID%25}}", ""),
    ],
)
def test_opening_a_link_reads_the_id_and_makes_no_account(client, study, query, id):
    assert client.get(f"{link(study)}?{query}").context["identifier"] == id
    assert not User.objects.exists()


def test_a_guest_leaves_with_a_completion_code_and_may_come_back_for_it(client, study):
    page = client.post(link(study), {"participant": "5f3a"}, follow=True)
    assert "C0DE" not in page.text
    answer(study, User.objects.get())
    client.logout()
    page = client.post(link(study), {"participant": "5F3A"}, follow=True)
    assert "https://app.prolific.com/submissions/complete?cc=C0DE" in page.text
    assert User.objects.count() == 1


def test_someone_who_answered_nothing_gets_no_code(client, study):
    study.items.all().delete()
    assert "C0DE" not in client.post(link(study), {"participant": "late"}, follow=True).text


def test_a_link_grants_its_study_and_nothing_else(api, study):
    other, guest = make_study(), api()
    admission = guest.post(
        "/api/v1/study-links/", {"secret": study.link_secret, "participant": "p"}
    )
    guest.credentials(HTTP_AUTHORIZATION=f"Token {admission.json()['token']}")
    assert [each["id"] for each in guest.get("/api/v1/annotate/").json()["results"]] == [study.pk]
    assert guest.post(f"/api/v1/annotate/{other.pk}/next/").status_code == 404
    for path in ("documents/", "tokens/", "models/", f"studies/{study.pk}/export/"):
        assert guest.get(f"/api/v1/{path}").status_code == 403


def test_a_guest_with_a_members_name_is_someone_else(client, study, admin):
    client.post(link(study), {"participant": admin.username})
    assert client.get("/studies/").status_code == 403
    assert Participant.objects.get().name == "link:admin"


def test_a_member_who_follows_a_link_stays_logged_in(client, study, owner):
    client.force_login(owner)
    assert client.post(link(study), follow=True).context["turn"].state == "working"
    assert Participant.objects.get().user == owner


@pytest.mark.parametrize("change", [{"has_link": False}, {"status": "closed"}])
def test_a_withdrawn_link_or_closed_study_admits_nobody_new(client, study, change):
    path = link(study)
    update_study(study, **change)
    assert client.post(path, {"participant": "new"}).status_code == 410


def test_links_are_rate_limited(client, settings, study):
    settings.RATES = {**settings.RATES, "study_link": "2/minute"}
    assert [client.get("/study/wrong/").status_code for _ in range(3)] == [410, 410, 429]
