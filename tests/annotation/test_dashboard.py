import krippendorff
import pytest
from statsmodels.stats.inter_rater import fleiss_kappa

from annotation.quality.tallies import tally
from annotation.studies import update_study
from annotation.work.participants import set_excluded
from tests.annotation.building import (
    ARDUOUS,
    COMMENCE,
    JOURNEY,
    THE,
    answer,
    key_of,
    make_study,
    people,
)

pytestmark = pytest.mark.django_db


@pytest.fixture
def get(api, admin):
    return lambda path: api(admin).get(f"/api/v1/{path}").json()


@pytest.fixture
def study():
    """Its first item is finished, and its second has no answer."""
    study = make_study(answers_per_item=3, threshold=2)
    marks = [(ARDUOUS, COMMENCE, THE), (ARDUOUS, COMMENCE), (ARDUOUS, JOURNEY)]
    for user, marked in zip(people(3), marks, strict=True):
        answer(study, user, *marked)
    return study


def complex_words(study):
    return [each.word for each in tally(study) if each.label]


def test_progress_and_vote_counts_leave_out_stop_words(get, study):
    report = get(f"studies/{study.pk}/report/")
    assert report["progress"] == {
        "items": 2,
        "finished_items": 1,
        "answers": 3,
        "answers_wanted": 6,
        "items_by_answers": [1, 0, 0, 1],
        "labels": 5,
        "disputed_items": 1,
    }
    assert [(row["share"], row["examples"]) for row in report["vote_counts"]] == [
        (0.4, ["café", "day"]),
        (0.2, ["journey"]),
        (0.2, ["commence"]),
        (0.2, ["arduous"]),
    ]


def test_the_reported_agreement_matches_independent_libraries(get, study):
    votes = [[0, 1, 1, 0, 0], [0, 1, 1, 0, 0], [0, 0, 1, 1, 0]]
    table = [(sum(word), 3 - sum(word)) for word in zip(*votes, strict=True)]
    found = get(f"studies/{study.pk}/report/")["agreement"]["complex"]
    assert found["alpha"] == pytest.approx(
        krippendorff.alpha(votes, level_of_measurement="nominal")
    )
    assert found["kappa"] == pytest.approx(fleiss_kappa(table))


def test_the_page_calls_agreement_undefined_until_two_people_share_an_item(client, admin):
    answer(study := make_study(), admin)
    client.force_login(admin)
    assert client.get(f"/studies/{study.pk}/").text.count("undefined") == 4


def test_each_annotator_is_compared_with_the_others_even_once_excluded(get, study):
    def agreements():
        return [each["agreement"] for each in get(f"studies/{study.pk}/participants/")["results"]]

    assert agreements() == [0.8, 0.8, 0.6]
    set_excluded(study.participants.last(), True)
    assert agreements() == [1, 1, 0.6]


def test_a_ruling_settles_a_dispute_and_can_be_withdrawn(api, admin, get, study):
    item = study.items.first()
    path, disputed = f"/api/v1/items/{item.pk}/", f"studies/{study.pk}/items/?show=disputed"
    assert [each["id"] for each in get(disputed)["results"]] == [item.pk]
    rulings = {key_of(item, COMMENCE): False, key_of(item, JOURNEY): True}
    api(admin).patch(path, {"rulings": rulings})
    assert (complex_words(study), get(disputed)["count"]) == (["arduous", "journey"], 0)
    api(admin).patch(path, {"rulings": dict.fromkeys(rulings)})
    assert complex_words(study) == ["commence", "arduous"]
    assert api(admin).patch(path, {"rulings": {"complex:1-2": True}}).status_code == 400


@pytest.mark.parametrize("aggregation", ["threshold", "dawid_skene"])
def test_an_item_lists_its_questions_before_anyone_has_answered(get, study, aggregation):
    update_study(study, aggregation=aggregation)
    listed = get(f"studies/{study.pk}/items/")["results"][-1]
    assert [question["label"] for question in listed["questions"]] == [None] * 5
    assert get(f"items/{listed['id']}/") == listed


def test_labels_follow_the_way_of_aggregating(study):
    update_study(study, threshold=1)
    assert complex_words(study) == ["commence", "arduous", "journey"]
    for aggregation in ("majority", "dawid_skene"):
        update_study(study, aggregation=aggregation)
        assert complex_words(study) == ["commence", "arduous"]


def test_an_unfinished_item_gives_labels_only_once_its_study_is_closed(annotator):
    answer(study := make_study(), annotator)
    assert complex_words(study) == []
    update_study(study, status="closed")
    assert complex_words(study) == ["arduous"]


def test_quality_by_rank_follows_the_models_order(get, annotator):
    study = make_study("substitutes", items=3, answers_per_item=1)
    answer(study, annotator, fits=["extra", "further"], simpler=["extra"])
    answer(study, annotator, fits=["further"], simpler=["spare"])
    rows = get(f"studies/{study.pk}/report/")["ranks"]
    assert [tuple(row.values()) for row in rows] == [
        (1, 2, 0.5, 0.5, 0.5),
        (2, 2, 1, 0, 0),
        (3, 2, 0, 0.5, 0),
        (None, 2, 1, 1, 0.5),
    ]
