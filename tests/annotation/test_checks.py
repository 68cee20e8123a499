import pytest

from annotation.models import Assignment
from annotation.quality.annotators import records
from annotation.studies import rule
from annotation.work.turns import next_turn
from tests.annotation.building import ARDUOUS, DAY, answer, key_of, make_study, people

pytestmark = pytest.mark.django_db


def make_check(item, purpose, admin):
    rule(item, admin, {key_of(item, ARDUOUS): True, key_of(item, DAY): False}, purpose)


@pytest.fixture
def guarded(admin):
    study = make_study(items=3)
    for item in study.items.all()[:2]:
        make_check(item, "qualification", admin)
    return study


def test_passing_the_qualification_round_opens_the_work(guarded, annotator):
    turn = next_turn(guarded, annotator)
    assert (turn.state, turn.done, turn.total) == ("qualifying", 0, 2)
    answer(guarded, annotator, ARDUOUS)
    answer(guarded, annotator, ARDUOUS)
    turn = next_turn(guarded, annotator)
    assert (turn.state, turn.done, turn.total) == ("working", 0, 1)
    assert not Assignment.objects.counted()


@pytest.mark.parametrize(("second", "state"), [(ARDUOUS, "working"), (DAY, "unqualified")])
def test_there_are_two_tries(guarded, annotator, second, state):
    answer(guarded, annotator, ARDUOUS)
    answer(guarded, annotator, DAY)
    assert next_turn(guarded, annotator).assignment.attempt == 2
    answer(guarded, annotator, second)
    answer(guarded, annotator, second)
    assert next_turn(guarded, annotator).state == state


def test_gold_items_are_mixed_in_scored_and_take_no_slots(admin):
    study, (right, wrong) = make_study(items=9, answers_per_item=2), people(2)
    for item in study.items.all()[:2]:
        make_check(item, "gold", admin)
    assert next_turn(study, right).total == 9
    purposes = [answer(study, right, ARDUOUS).item.purpose for _ in range(9)]
    for _ in range(2):
        answer(study, wrong, ARDUOUS, DAY)
    assert [at for at, purpose in enumerate(purposes) if purpose == "gold"] == [1, 6]
    assert Assignment.objects.counted().count() == 8
    scores = [(r.gold_items, r.gold_accuracy) for r in records(study, study.participants.all())]
    assert scores == [(2, 1.0), (1, 0.5)]


def test_a_check_needs_a_right_answer(api, admin):
    item = make_study().items.first()
    response = api(admin).patch(f"/api/v1/items/{item.pk}/", {"purpose": "gold"})
    assert "needs right answers" in response.json()["error"]["message"]
    item.refresh_from_db()
    assert item.purpose == "work"
