import json

import pytest

from annotation.exchange.importing import import_file
from annotation.retraining.labels import collect_labels
from editor.documents import create_document
from tests.annotation import deciding
from tests.annotation.building import ARDUOUS, answer, make_study, people

pytestmark = pytest.mark.django_db

SHOWN = ["further", "extra", "spare"]


def substitutes():
    return {label.substitute: label.good for label in collect_labels().substitutes}


@pytest.fixture
def decide(api, owner):
    document = create_document(owner, "letter.txt", b"We need an additional room.")

    return lambda kind, **fields: deciding.decide(
        api(owner), document, kind, 11, 21, **({} if kind == "undo" else {"shown": SHOWN}), **fields
    )


def test_an_accepted_suggestion_beats_those_above_it_and_says_nothing_of_the_rest(decide):
    decide("accept", wording="Extra")
    assert substitutes() == {"further": False, "extra": True}


def test_an_editors_own_wording_beats_every_suggestion(decide):
    decide("own", wording="second")
    assert substitutes() == {**dict.fromkeys(SHOWN, False), "second": True}


def test_a_kept_word_an_undone_choice_and_a_rewrite_teach_nothing(decide):
    decide("keep")
    decide("undo", undoes=decide("accept", wording="extra"))
    decide("own", wording="even larger and very much lighter")
    labels = collect_labels()
    assert (labels.complexity, labels.substitutes) == ([], [])


def test_a_good_substitute_both_fits_and_is_simpler(annotator):
    study = make_study("substitutes", items=1, answers_per_item=1)
    answer(study, annotator, fits=["extra", "further"], simpler=["extra", "spare"])
    assert substitutes() == {"extra": True, "further": False, "spare": False}


def test_a_tie_gives_no_label_and_a_proposal_needs_a_seconder():
    study, (one, two) = make_study("substitutes", answers_per_item=2), people(2)
    answer(study, one, fits=["extra"], proposal="Second")
    answer(study, two, fits=[], proposal=" second ")
    answer(study, one, fits=["extra"], proposal="banana")
    answer(study, two, fits=[])
    assert substitutes() == {"second": True, "further": False, "spare": False}


def test_a_study_outranks_an_import_and_tells_which_items_were_random(annotator):
    study = make_study(items=1, answers_per_item=1)
    study.items.update(is_random=False)
    item = answer(study, annotator, ARDUOUS).item
    start, end, _ = item.tokens[ARDUOUS]
    import_file(json.dumps({"text": item.text, "start": start, "end": end, "complex": 0}).encode())
    found = [(x.complex, x.random) for x in collect_labels().complexity if x.start == start]
    assert found == [(True, False)]


def test_items_that_are_short_of_answers_are_counted_as_waiting(annotator):
    answer(make_study(), annotator)
    labels = collect_labels()
    assert (labels.complexity, labels.waiting) == ([], 1)
