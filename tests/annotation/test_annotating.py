from datetime import timedelta

import pytest
from django.db import IntegrityError, transaction
from django.utils import timezone

from annotation.models import Assignment, Participant
from annotation.studies import update_study
from annotation.work.answers import Answer, submit
from annotation.work.participants import set_excluded
from annotation.work.turns import next_turn
from tests.annotation.building import (
    ARDUOUS,
    CAFE,
    CANDIDATES,
    answer,
    judgments,
    key_of,
    make_study,
    people,
)

pytestmark = pytest.mark.django_db


def take(client, study):
    return client.post(f"/api/v1/annotate/{study.pk}/next/").json()


def send(client, turn, **body):
    return client.post(f"/api/v1/assignments/{turn['assignment']['id']}/answer/", body)


def expire_leases():
    past = timezone.now() - timedelta(seconds=1)
    Assignment.objects.filter(answered_at=None).update(expires_at=past)


def counted_names():
    return sorted(Assignment.objects.counted().values_list("participant__name", flat=True))


def test_an_annotator_gets_one_item_at_a_time_until_none_is_left(api, annotator):
    study, client, seen = make_study(items=2), api(annotator), []
    while (turn := take(client, study))["assignment"]:
        assert take(client, study)["assignment"]["id"] == turn["assignment"]["id"]
        seen.append((turn["done"], turn["total"]))
        assert send(client, turn, marked=[ARDUOUS]).status_code == 200
    assert seen == [(0, 2), (1, 2)]
    assert (turn["state"], turn["done"], turn["completion_code"]) == ("finished", 2, "")


def test_a_token_index_names_the_right_word_after_an_emoji(api, annotator):
    study, client = make_study(), api(annotator)
    send(client, take(client, study), marked=[CAFE])
    stored = Assignment.objects.get()
    marked = [q for q in stored.item.questions if stored.votes[q.key]]
    assert [stored.item.text[q.start : q.end] for q in marked] == ["café"]


def test_a_double_submit_counts_once_and_keeps_the_first_answer(api, annotator):
    study, client = make_study(), api(annotator)
    turn = take(client, study)
    first, second = send(client, turn, marked=[ARDUOUS]), send(client, turn, marked=[CAFE])
    assert first.json() == second.json()
    stored = Assignment.objects.counted().get()
    assert stored.votes[key_of(stored.item, ARDUOUS)]
    assert not stored.votes[key_of(stored.item, CAFE)]


@pytest.mark.parametrize(
    ("kind", "body", "message"),
    [
        ("complexity", {}, "Mark at least one word"),
        ("complexity", {"marked": [99]}, "no word with the index 99"),
        ("complexity", {"marked": [-1]}, "no word with the index -1"),
        ("complexity", {"marked": "all"}, "Expected a list"),
        ("substitutes", {}, "Say whether “extra” fits"),
        ("substitutes", {"judgments": judgments()[:2]}, "Say whether “spare” fits"),
        ("substitutes", {"judgments": judgments() * 2}, "each of them once"),
    ],
)
def test_a_blank_or_malformed_answer_is_not_done(api, annotator, kind, body, message):
    study, client = make_study(kind), api(annotator)
    response = send(client, take(client, study), **body)
    assert response.status_code == 400
    assert message in response.json()["error"]["message"]
    assert counted_names() == []


def test_candidates_are_shuffled_for_each_person_and_nothing_else_is_told(api):
    study = make_study("substitutes", items=1, answers_per_item=20)
    shown = [take(api(user), study)["assignment"] for user in people(20)]
    orders = {tuple(each["text"] for each in one["candidates"]) for one in shown}
    assert len(orders) > 1
    assert all(sorted(order) == CANDIDATES for order in orders)
    assert {key for each in shown[0]["candidates"] for key in each} == {"text", "before", "after"}
    assert shown[0].keys().isdisjoint({"purpose", "votes", "item", "is_random"})


def test_nobody_can_answer_for_someone_else(api, annotator, stranger):
    turn = take(api(annotator), make_study())
    assert send(api(stranger), turn, marked=[ARDUOUS]).status_code == 404


def test_a_lease_holds_a_slot_until_it_expires():
    study, (slow, quick) = make_study(items=1, answers_per_item=1), people(2)
    next_turn(study, slow)
    assert next_turn(study, quick).state == "finished"
    expire_leases()
    assert next_turn(study, quick).state == "working"
    assert next_turn(study, slow).state == "finished"


def test_a_late_answer_counts_if_its_item_still_has_room():
    study, (slow, other) = make_study(items=1, answers_per_item=2), people(2)
    late = next_turn(study, slow).assignment
    expire_leases()
    answer(study, other)
    submit(late, Answer([ARDUOUS]))
    assert counted_names() == ["person0", "person1"]


def test_a_late_answer_to_a_full_item_is_kept_and_takes_the_next_free_slot():
    study, (slow, quick) = make_study(items=1, answers_per_item=1), people(2)
    late = next_turn(study, slow).assignment
    expire_leases()
    answer(study, quick)
    submit(late, Answer([ARDUOUS]))
    assert counted_names() == ["person1"]
    set_excluded(Participant.objects.get(user=quick), True)
    assert counted_names() == ["person0"]


@pytest.mark.parametrize("slot", [0, 1], ids=["taken", "beyond the last"])
def test_the_database_refuses_an_answer_too_many(slot):
    study = make_study(items=1, answers_per_item=1)
    item = answer(study, *people(1)).item
    other = study.participants.create(name="other")
    with pytest.raises(IntegrityError), transaction.atomic():
        Assignment.objects.create(item=item, participant=other, slot=slot, slots=1)


def test_exclusion_reopens_slots_and_undoing_it_overfills_nothing(api, admin):
    study, (careless, careful) = make_study(items=2, answers_per_item=1), people(2)
    for _ in range(2):
        path = f"/api/v1/participants/{answer(study, careless).participant_id}/"
    assert api(admin).patch(path, {"excluded": True}).json()["excluded"]
    assert next_turn(study, careless).state == "finished"
    answer(study, careful)
    api(admin).patch(path, {"excluded": False})
    assert counted_names() == ["person0", "person0"]
    assert Assignment.objects.answers().count() == 3


def test_changing_the_number_of_answers_keeps_the_earliest():
    study = make_study(items=1, answers_per_item=3)
    for user in people(3):
        answer(study, user)
    update_study(study, answers_per_item=2, threshold=2)
    assert counted_names() == ["person0", "person1"]
    update_study(study, answers_per_item=4)
    assert len(counted_names()) == 3


def test_a_quota_ends_the_work():
    study, (user,) = make_study(items=3, quota=2), people(1)
    assert next_turn(study, user).total == 2
    answer(study, user)
    answer(study, user)
    assert next_turn(study, user).state == "finished"


def test_a_pause_takes_the_answer_in_hand_and_a_close_does_not(api, annotator, stranger):
    study, first, second = make_study(), api(annotator), api(stranger)
    turns = take(first, study), take(second, study)
    update_study(study, status="paused")
    assert send(first, turns[0], marked=[ARDUOUS]).status_code == 200
    assert take(first, study)["state"] == "paused"
    update_study(study, status="closed")
    assert send(second, turns[1], marked=[ARDUOUS]).status_code == 409


@pytest.mark.parametrize("fields", [{"status": "draft"}, {"for_members": False}])
def test_a_study_that_is_not_offered_cannot_be_annotated(api, annotator, fields):
    study = make_study(**fields)
    assert api(annotator).get("/api/v1/annotate/").json()["count"] == 0
    assert api(annotator).post(f"/api/v1/annotate/{study.pk}/next/").status_code == 404


def test_the_page_keeps_what_was_filled_in_when_it_refuses_an_answer(client, annotator):
    study = make_study("substitutes")
    client.force_login(annotator)
    path = f"/annotate/answers/{next_turn(study, annotator).assignment.pk}/"
    refused = client.post(path, {"fits_1": "no", "proposal": "<b>more</b>"})
    assert refused.status_code == 400
    assert 'name="fits_1" value="no" data-key="n" required checked' in refused.text
    assert 'value="&lt;b&gt;more&lt;/b&gt;"' in refused.text


def test_the_page_files_each_judgment_under_the_candidate_it_showed(client, annotator):
    study = make_study("substitutes")
    client.force_login(annotator)
    page = client.get(f"/annotate/{study.pk}/work/")
    form = {f"{asks}_{n}": "no" for asks in ("fits", "simpler") for n in (1, 2, 3)}
    client.post(f"/annotate/answers/{page.context['assignment'].pk}/", form | {"fits_2": "yes"})
    second = page.context["candidates"][1][0].text
    assert [key for key, yes in Assignment.objects.get().votes.items() if yes] == [f"fits:{second}"]
