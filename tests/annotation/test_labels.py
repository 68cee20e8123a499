import json

import pytest

from annotation.exchange.importing import import_file
from annotation.quality.annotators import records
from annotation.retraining.labels import collect_labels
from annotation.studies import rule
from editor.documents import create_document
from tests.annotation import deciding
from tests.annotation.building import ARDUOUS, answer, key_of, make_study, people
from tests.annotation.files import lines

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


REPEATED = "{0} The Journey ends. Such journeys are long."


def hard_words():
    return [x.text[x.start : x.end] for x in collect_labels().complexity if x.complex]


def uses(item):
    return [n for n, (start, *_) in enumerate(item.tokens) if item.text[start:][1:7] == "ourney"]


def test_a_mark_covers_every_use_of_its_word_whichever_each_person_marked():
    study = make_study(items=1, answers_per_item=3, passage=REPEATED)
    for user, use in zip(people(3), uses(study.items.get()), strict=True):
        answer(study, user, use)
    assert hard_words() == ["journey", "Journey", "journeys"]
    assert {each.agreement for each in records(study, study.participants.all())} == {1}


@pytest.mark.parametrize("who", [{"annotator": "a1"}, {}], ids=["votes", "final labels"])
def test_an_imported_mark_covers_every_use_too(who):
    text = "A levy is a levy, a tax."
    spans = [{"start": 2, "end": 6}, {"start": 12, "end": 16}, {"start": 20, "end": 23}]
    import_file(lines(*({"text": text, **s, **who, "complex": s["end"] == 6} for s in spans)))
    assert hard_words() == ["levy", "levy"]


def test_gold_takes_a_mark_on_any_use_and_is_not_a_random_sample(admin, annotator):
    study = make_study(passage=REPEATED)
    gold = study.items.last()
    rule(gold, admin, {key_of(gold, uses(gold)[0]): True}, "gold")
    for _ in range(2):
        answer(study, annotator, uses(gold)[2])
    assert records(study, study.participants.all())[0].gold_accuracy == 1
    assert [each.random for each in collect_labels().complexity] == [False] * 3


def test_a_remark_or_a_sentence_is_no_proposal():
    remarks = [
        *("none", "None.", "n/a", "N/A", "na", "-", "?", "x", "no", "ok", "no idea", "not sure"),
        *("none of these", "I can’t think", "keep as is", "no better word", "Additional"),
        *("We need one more room on day 0.", "an extra room", "more, extra", "extra/more"),
    ]
    wordings = ["one more", "added-on", "not yet used", "a second"]
    study = make_study("substitutes", items=len(remarks + wordings), answers_per_item=1)
    for user, proposal in zip(people(1) * study.items.count(), remarks + wordings, strict=True):
        answer(study, user, fits=[], proposal=proposal)
    assert {each.substitute for each in collect_labels().substitutes if each.good} == set(wordings)


@pytest.mark.parametrize(
    ("said", "good"),
    [
        (["good", "good", "meaning"], [True]),
        (["good", "useless", "meaning"], [False]),
        (["good", "touch", "meaning"], []),
    ],
)
def test_a_rewrite_gets_the_median_verdict_and_one_that_needs_a_touch_teaches_nothing(said, good):
    study = make_study("rewrites", items=1, answers_per_item=3)
    for user, verdict in zip(people(3), said, strict=True):
        answer(study, user, verdicts=[verdict, "touch"])
    assert [each.good for each in collect_labels().rewrites] == good


def test_an_accepted_rewrite_beats_those_above_it_and_is_no_substitute(api, owner):
    document = create_document(owner, "letter.txt", b"We met, and we left.")
    shown = ["We met; we left.", "We met. We left.", "We met and left."]
    fields = {"finding": "sentence", "shown": shown}
    deciding.decide(api(owner), document, "accept", 0, 20, wording=shown[1], **fields)
    deciding.decide(api(owner), document, "own", 0, 20, wording="We parted.", **fields)
    labels = collect_labels()
    found = [(each.rewrite, each.good, each.random, each.private) for each in labels.rewrites]
    assert found == [(shown[0], False, False, True), (shown[1], True, False, True)]
    assert (labels.substitutes, labels.from_editors) == ([], 2)
