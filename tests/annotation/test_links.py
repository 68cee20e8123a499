import pytest
from django.test import Client

from annotation.models import Assignment, Item, Participant, Study
from annotation.studies import update_study
from annotation.work.participants import set_excluded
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


PROLIFIC = "?PROLIFIC_PID=5f3a&STUDY_ID=6d1&SESSION_ID=0x9k2"


def enter(client, study, query="", participant="5f3a", **fields):
    return client.post(link(study) + query, {"participant": participant, **fields}, follow=True)


def test_a_guest_leaves_with_a_completion_code_and_may_come_back_for_it(client, study):
    assert "C0DE" not in enter(client, study, PROLIFIC).text
    answer(study, User.objects.get())
    client.logout()
    page = enter(client, study, PROLIFIC, "5F3A")
    assert "https://app.prolific.com/submissions/complete?cc=C0DE" in page.text
    assert User.objects.count() == 1


def test_an_id_alone_does_not_let_anyone_in_as_that_participant(client, study):
    first = enter(client, study, PROLIFIC)
    code = Participant.objects.get().return_code
    assert code in first.text
    assert enter(client, study).status_code == 200

    other = Client()
    for query, given in (("", ""), ("?SESSION_ID=guess", ""), ("", "WRONG")):
        page = enter(other, study, query, return_code=given)
        assert (page.status_code, code in page.text) == (409, False)
        assert 'name="return_code"' in page.text
    assert enter(other, study, return_code=code.lower()).context["turn"].state == "working"


def test_a_program_needs_the_return_code_to_enter_again(api, study):
    def arrive(**fields):
        body = {"secret": study.link_secret, "participant": "p", **fields}
        return api().post("/api/v1/study-links/", body)

    code = arrive().json()["return_code"]
    assert [arrive().status_code, arrive(return_code=code).status_code] == [409, 200]


def test_turning_the_link_off_stops_guests_who_are_in_and_frees_their_items(client, api, study):
    held = enter(client, study).context["assignment"]
    guest = api(User.objects.get())
    for has_link in (False, True):
        update_study(study, has_link=has_link)
        for page in (
            client.get(f"/annotate/{study.pk}/work/"),
            client.post(f"/annotate/answers/{held.pk}/", {"marked": 1}),
        ):
            assert "turned off the link" in page.text
        assert guest.post(f"/api/v1/annotate/{study.pk}/next/").status_code == 404
        assert not Assignment.objects.exists()
    assert enter(client, study).context["turn"].state == "working"


STOPS = {
    "did not pass the qualification": lambda: Participant.objects.update(qualification="failed"),
    "has excluded you": lambda: set_excluded(Participant.objects.get(), True),
    "have taken all the items": lambda: Item.objects.all().delete(),
    "takes no more answers": lambda: update_study(Study.objects.get(), status="closed"),
}


@pytest.mark.parametrize("news", STOPS)
def test_a_guest_who_could_answer_nothing_is_told_why_and_to_return_the_study(client, study, news):
    enter(client, study)
    STOPS[news]()
    page = client.get(path := f"/annotate/{study.pk}/work/").text
    assert news in page
    assert "return your submission" in page
    assert "C0DE" not in page

    update_study(study, screen_out_code="0UT")
    assert "submissions/complete?cc=0UT" in client.get(path).text


def test_an_excluded_guest_who_did_work_gets_the_completion_code(client, api, study):
    enter(client, study)
    set_excluded(answer(study, guest := User.objects.get()).participant, True)
    turn = api(guest).post(f"/api/v1/annotate/{study.pk}/next/").json()
    assert (turn["ending"]["reason"], turn["completion_code"]) == ("excluded", "C0DE")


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
