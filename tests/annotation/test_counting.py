"""An answer counts once, whichever way it arrives."""

import random
import re
from collections import defaultdict
from importlib import import_module

import pytest
from django.apps import apps

from annotation.exchange.importing import import_file
from annotation.models import Assignment, Participant, Ruling, Study
from annotation.models.items import item_key
from annotation.quality.annotators import records as annotator_records
from annotation.retraining.labels import collect_labels
from annotation.studies import rule, update_study
from annotation.work.links import Arrival, admit_guest
from annotation.work.participants import set_excluded
from annotation.work.turns import next_turn
from simplifier.errors import InputError
from tests.annotation.building import (
    ARDUOUS,
    CAFE,
    COMMENCE,
    DAY,
    JOURNEY,
    answer,
    key_of,
    make_study,
    people,
)
from tests.annotation.files import export, lines, records, result, rows, sheet

pytestmark = pytest.mark.django_db

FORMATS = ("labels", "answers", "study", "mturk-results")
COUNTING = (CAFE, COMMENCE, ARDUOUS, JOURNEY, DAY)


def word_labels():
    found = collect_labels().complexity
    labels = {(item_key(each.text), each.start): each.complex for each in found}
    assert len(labels) == len(found)
    return labels


def counted():
    return sorted(Assignment.objects.counted().values_list("participant__name", flat=True))


def plain_count(study, raw, excluded):
    """Of each item's answers, the first three that are not excluded. Two marks make a word hard."""
    labels = {}
    for item in study.items.all():
        marks = [marked for name, marked in raw[item.key] if name not in excluded][:3]
        for token in COUNTING if len(marks) == 3 else ():
            labels[item.key, item.tokens[token][0]] = sum(token in each for each in marks) >= 2
    return labels


@pytest.mark.parametrize("seed", range(6))
def test_any_order_of_export_import_exclusion_and_inclusion_gives_a_plain_count(seed):
    chance = random.Random(seed)
    study = make_study(items=3, answers_per_item=3, threshold=2, passage="{0}\n\n")
    members, tasks = people(4), rows(export(study, "mturk-batch"))
    raw, excluded, files = defaultdict(list), set(), []

    def answer_here():
        user, marked = chance.choice(members), chance.sample(COUNTING, 2)
        if next_turn(study, user).assignment:
            raw[answer(study, user, *marked).item.key].append((user.username, marked))

    def answer_on_a_platform():
        task, worker = chance.choice(tasks), f"W{chance.randrange(3)}"
        if worker not in dict(raw[task["item"]]):
            marked = chance.sample(range(len(COUNTING)), 2)
            files.append(sheet(result(task, worker, marked="|".join(map(str, marked)))))
            import_file(files[-1])
            raw[task["item"]].append((worker, [COUNTING[at] for at in marked]))

    def export_a_file():
        data = export(study, chance.choice(FORMATS))
        files.extend([data] if data.count(b"\n") > 1 else [])

    def import_a_file():
        if files:
            data = re.sub(rb"person\d", lambda name: name[0].title(), chance.choice(files))
            import_file(data, study=chance.choice([study, None]))

    def exclude_or_include():
        if participants := list(study.participants.all()):
            person = chance.choice(participants)
            set_excluded(person, not person.excluded)
            excluded.symmetric_difference_update([person.name])

    steps = [answer_here, answer_on_a_platform, export_a_file, import_a_file, exclude_or_include]
    seen = set()
    for step in chance.choices(steps, [3, 2, 2, 3, 2], k=60):
        step()
        expected = plain_count(study, raw, excluded)
        assert word_labels() == expected, step.__name__
        seen.add(frozenset(expected.items()))
    assert len(seen) > 1
    assert not Ruling.objects.exists()

    whole, everyone = export(study, "study"), plain_count(study, raw, set())
    study.delete()
    import_file(whole)
    assert word_labels() == expected
    for person in Participant.objects.all():
        set_excluded(person, False)
    assert word_labels() == everyone


def as_released(data, name):
    """The same export without the fields that say which study it is from."""
    if name == "mturk-results":
        return sheet(*({k: v for k, v in row.items() if k != "Input.study"} for row in rows(data)))
    old = ("text", "start", "end", "annotator", "complex")
    return lines(*({k: v for k, v in line.items() if k in old} for line in records(data)))


@pytest.mark.parametrize("name", ["labels", "answers", "mturk-results"])
@pytest.mark.parametrize("chosen", [True, False])
def test_an_export_of_the_first_release_adds_no_label_and_no_ruling(annotator, name, chosen):
    study = make_study(items=1, answers_per_item=1, passage="{0}\n\n")
    answer(study, annotator)
    before = word_labels()
    import_file(as_released(export(study, name), name), study=study if chosen else None)
    assert (word_labels(), counted()) == (before, ["annotator"])
    assert not Ruling.objects.filter(is_label=False)


def test_imported_labels_stand_until_people_answer_and_a_correction_outranks_them(annotator):
    study = make_study(items=1, answers_per_item=1)
    item = study.items.get()
    start, end, _ = item.tokens[CAFE]
    label = lines({"text": item.text, "start": start, "end": end, "complex": True})
    import_file(label, study=study)
    assert word_labels()[item.key, start]
    answer(study, annotator, ARDUOUS)
    assert not word_labels()[item.key, start]
    import_file(label, study=study)
    assert word_labels()[item.key, start]


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("kind", ["complexity", "substitutes", "rewrites"])
def test_a_study_imported_elsewhere_is_the_same_study(kind, name, admin):
    study = make_study(kind, items=4, answers_per_item=4, aggregation="threshold", threshold=1)
    first, gold, *_ = study.items.all()
    study.items.filter(pk=first.pk).update(is_random=False)
    rule(gold, admin, {gold.questions[0].key: True}, "gold")
    rule(first, admin, {each.key: False for each in first.questions[:6]})
    for number, user in enumerate(people(4)):
        for _ in range(3 + number % 2):
            answer(study, user, CAFE if number else DAY, proposal="more", spare=not number)

    def state():
        study, labels = Study.objects.get(), collect_labels()
        found = {*labels.complexity, *labels.substitutes, *labels.rewrites}
        checks = [(item.key, item.rulings.count()) for item in study.items.filter(purpose="gold")]
        return study.name, study.aggregation, study.threshold, study.answers_per_item, checks, found

    before, file = state(), export(study, name)
    assert kind != "substitutes" or "more" in {each.substitute for each in before[-1]}
    study.delete()
    import_file(file)
    assert state() == before
    assert import_file(file).added == 0


def test_a_whole_study_can_be_opened_again_elsewhere(annotator):
    study = make_study("substitutes", instructions="Take care.", quota=7)
    fields = ("key", "text", "start", "end", "candidates", "contexts")
    items, file = list(study.items.values(*fields)), export(study, "study")
    study.delete()
    (copy,) = import_file(file).studies
    assert (copy.status, copy.instructions, copy.quota) == ("paused", "Take care.", 7)
    assert list(copy.items.values(*fields)) == items
    update_study(copy, status="open")
    assert answer(copy, annotator).slot == 0


@pytest.fixture
def task():
    return rows(export(make_study(items=1, answers_per_item=1), "mturk-batch"))[0]


def test_a_rejected_worker_gives_way_to_their_replacement_for_good(task):
    first = sheet(result(task, "W1", marked="0"))
    import_file(first)
    ours = export(Study.objects.get(), "mturk-results")
    later = sheet(result(task, "W1", "Rejected", marked="0"), result(task, "W2", marked="1"))
    assert import_file(later).withdrawn == 1
    for stale in (first, ours, later):
        import_file(stale)
        assert [each.participant.name for each in Assignment.objects.all()] == counted() == ["W2"]


def test_a_platform_can_approve_what_it_rejected(task):
    for status, names in (("Rejected", []), ("Submitted", []), ("Approved", ["W1"])):
        import_file(sheet(result(task, "W1", status, marked="0")))
        assert counted() == names


def test_rejecting_a_row_about_one_word_keeps_the_workers_other_words():
    def row(id, start, end, status="Submitted"):
        inputs = {"Input.text": "An onerous task.", "Input.start": start, "Input.end": end}
        who = {"AssignmentId": id, "WorkerId": "W1", "AssignmentStatus": status}
        return who | inputs | {"Answer.complex": "yes"}

    import_file(sheet(row("a", 3, 10), row("b", 11, 15)))
    import_file(sheet(row("a", 3, 10, "Rejected"), row("b", 11, 15)))
    assert [start for _, start in word_labels()] == [11]


@pytest.mark.parametrize("name", ["5F3A", "5f3a", "Link:5f3A"])
@pytest.mark.parametrize("file_first", [True, False])
def test_a_guest_is_one_person_under_any_spelling_of_their_id(task, name, file_first):
    study = Study.objects.get()
    update_study(study, has_link=True)
    steps = [
        lambda: import_file(sheet(result(task, name, marked="0"))),
        lambda: admit_guest(study, Arrival("5f3a")),
    ]
    for step in steps if file_first else reversed(steps):
        step()
    assert counted() == [Participant.objects.get().name] == ["link:5f3a"]


def test_an_upgrade_counts_once_a_person_whom_an_import_had_doubled(annotator):
    study = make_study(items=2, answers_per_item=2)
    votes = answer(study, annotator).votes
    for name, items in (("ANNOTATOR", study.items.all()), ("other", study.items.all()[:1])):
        person = study.participants.create(name=name)
        for item in items:
            slot = 1 if name.isupper() else None
            when = {"answered_at": study.created_at, "slot": slot, "slots": 2}
            person.assignments.create(item=item, votes=votes, **when)
    import_module("annotation.migrations.0004_fill_trusted_labels").upgrade(apps, None)
    assert counted() == ["annotator", "annotator", "other"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ({"start": 5, "end": 8}, "5 to 8 cuts a word"),
        ({"start": 9, "end": 12, "word": "We"}, "9 to 12 is not “We”"),
    ],
)
def test_offsets_that_do_not_fit_are_refused_and_not_moved(line, fault):
    with pytest.raises(InputError, match=f"Line 1: {fault}"):
        import_file(lines({"text": "We start art.", "complex": True, **line}))


def test_including_someone_gives_back_their_places_or_says_why_not(client, admin):
    study, (first, second) = make_study(items=1, answers_per_item=1), people(2)
    set_excluded(answer(study, first).participant, True)
    answer(study, second)
    client.force_login(admin)

    def include(user):
        path = f"/studies/annotators/{user.participations.get().pk}/"
        client.post(path, {"excluded": "yes"})
        return client.post(path, {"excluded": "no"}, follow=True).text

    assert "all their answers count" in include(first)
    assert "1 of their 1 answers came after the item was full" in include(second)
    assert [each.counted for each in annotator_records(study, study.participants.all())] == [1, 0]


def form_of(page):
    """What a browser would send of the page's inputs."""
    inputs = re.findall(r'<input type="(\w+)" name="([^"]+)" value="([^"]*)"([^>]*)>', page.text)
    return {
        name: value for kind, name, value, rest in inputs if kind != "radio" or "checked" in rest
    }


def test_a_stale_tab_saves_only_what_it_changed_and_never_over_a_newer_ruling(client, admin):
    item = make_study().items.first()
    cafe, day = key_of(item, CAFE), key_of(item, DAY)
    client.force_login(admin)
    stale = form_of(client.get(path := f"/studies/items/{item.pk}/")) | {"purpose": "work"}
    rule(item, admin, {cafe: True}, "gold")

    client.post(path, stale | {day: "no"})
    refused = client.post(path, stale | {cafe: "no"}, follow=True)

    assert "Someone has ruled on this" in refused.text
    assert dict(item.rulings.values_list("question", "value")) == {cafe: True, day: False}
    assert item.study.items.get(pk=item.pk).purpose == "gold"


def test_stale_settings_do_not_turn_the_link_back_on(client, admin):
    study = make_study(instructions="")
    update_study(study, has_link=True)
    client.force_login(admin)
    stale = form_of(client.get(path := f"/studies/{study.pk}/settings/"))
    stale |= {"has_link": "on", "for_members": "on", "aggregation": "threshold", "name": "New"}
    update_study(study, has_link=False)
    assert client.post(path, stale).status_code == 302
    study.refresh_from_db()
    assert (study.name, study.link_secret) == ("New", "")
