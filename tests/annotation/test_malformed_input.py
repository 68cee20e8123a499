"""Each field of each request, in turn, is given values that no client should send."""

import json
from contextlib import suppress
from urllib.parse import quote

import pytest

from annotation.exchange.importing import import_file
from annotation.studies import update_study
from annotation.work.turns import next_turn
from simplifier.errors import InputError
from tests.annotation.building import make_study

pytestmark = pytest.mark.django_db

ODD = ["", "a\0b", "\ud800", "²", 10**400, -1, 0.5, None, True, [None], ["\0"], {"\ud800": 1}]
SETTINGS = ("name", "instructions", "answers_per_item", "aggregation", "for_members", "quota")


@pytest.fixture
def study():
    study = make_study("substitutes")
    update_study(study, has_link=True)
    return study


def test_no_request_body_causes_a_server_error(api, admin, study):
    client, task = api(admin), next_turn(study, admin).assignment
    new = {"name": "N", "kind": "complexity", "texts": ["We saw the garden."]}
    requests = [
        ("post", "studies/", new, ("kind", "texts", "files", "documents", "size", *SETTINGS)),
        ("patch", f"studies/{study.pk}/", {}, ("status", "has_link", *SETTINGS)),
        ("patch", f"items/{task.item_id}/", {}, ("rulings", "purpose")),
        ("patch", f"participants/{task.participant_id}/", {}, ("excluded",)),
        ("post", f"assignments/{task.pk}/answer/", {}, ("marked", "judgments", "proposal")),
        ("post", "study-links/", {"secret": study.link_secret}, ("secret", "participant")),
    ]
    for method, path, body, names in requests:
        for odd in ODD:
            for sent in (odd, *({**body, name: odd} for name in names)):
                send = getattr(client, method)
                response = send(
                    f"/api/v1/{path}", json.dumps(sent), content_type="application/json"
                )
                assert response.status_code < 500, (path, sent)


def test_no_address_causes_a_server_error(client, admin, study):
    client.force_login(admin)
    for odd in map(quote, ["", "²", "-1", "9" * 30, "x", "\0"]):
        for path in (
            f"/api/v1/studies/{study.pk}/items/?show={odd}&page={odd}",
            f"/api/v1/studies/{study.pk}/export/?as={odd}",
            f"/api/v1/studies/{odd}/report/",
            f"/api/v1/models/{odd}/",
            f"/studies/{study.pk}/items/?show={odd}&page={odd}",
            f"/studies/{study.pk}/preview/?page={odd}",
            f"/studies/new/{odd}/",
            f"/annotate/answers/{odd}/",
            f"/study/{odd}/",
        ):
            assert client.get(path).status_code < 500, path


@pytest.mark.parametrize(
    "said", [{"complex": True}, {"substitute": "yard", "fits": True, "proposal": "lawn"}]
)
def test_an_odd_value_in_a_file_is_stored_or_clearly_refused(api, admin, said):
    line = {"text": "We saw the garden.", "start": 11, "end": 17, "annotator": "a", **said}
    studies = set()
    for name in line:
        for odd in ODD:
            with suppress(InputError):
                studies.update(import_file(json.dumps({**line, name: odd}).encode()).studies)
    (study,) = studies
    for name in ("labels", "answers", "mturk-results"):
        assert (
            b"garden" in api(admin).get(f"/api/v1/studies/{study.pk}/export/?as={name}").getvalue()
        )
    for path in (f"{study.pk}/", f"{study.pk}/annotators/", f"items/{study.items.first().pk}/"):
        assert api(admin).get(f"/studies/{path}").status_code == 200
