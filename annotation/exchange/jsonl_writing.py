"""A study as JSON Lines. Each line names its study and that study's rule for labels."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from django.db.models import Q

from annotation.exchange.descriptions import describe_item, describe_study
from annotation.exchange.entries import IMPORTED, RULING
from annotation.models import Assignment, Item, Purpose, Study
from annotation.models.items import PROPOSAL, STEPS, verdict_of
from annotation.quality.proposals import agreed_proposals
from annotation.quality.tallies import by_item, tally

Record = dict[str, Any]


def label_lines(study: Study) -> Iterator[str]:
    about, tallied, proposals = (
        describe_study(study),
        by_item(tally(study)),
        agreed_proposals(study),
    )
    for item in study.items.all():
        records: list[Record] = []
        tallies = {each.question.key: each for each in tallied.get(item, ())}
        for keys, record in _records(item, {key: each.label for key, each in tallies.items()}):
            rule = study.aggregation if any(tallies[key].votes for key in keys) else IMPORTED
            is_ruled = all(tallies[key].ruling is not None for key in keys)
            records.append(record | {"rule": RULING if is_ruled else rule})
        records += [_proposed(item, wording) for wording in proposals.get(item, ())]
        yield from (_line(item, about, record) for record in records)


def answer_lines(study: Study, whole: bool = False) -> Iterator[str]:
    """The answers that count, those to gold items, and the rulings.

    The ``whole`` study also has its settings, a line for each item, and the answers that do not
    count.
    """
    about, answers = describe_study(study), defaultdict(list)
    given = Assignment.objects.answers().filter(item__study=study).select_related("participant")
    if not whole:
        gold = Q(item__purpose=Purpose.GOLD, participant__excluded=False)
        given = given.filter(Q(slot__isnull=False) | gold)
    for answer in given.order_by("answered_at", "id"):
        answers[answer.item_id].append(answer)
    for number, item in enumerate(study.items.prefetch_related("rulings")):
        if whole:
            settings = about if number else describe_study(study, whole=True)
            yield _line(item, settings, {**_span(item), "item": describe_item(item)})
        records = [each for answer in answers[item.pk] for each in _answer(item, answer, whole)]
        yield from (_line(item, about, record) for record in (*records, *_rulings(item)))


def _answer(item: Item, answer: Assignment, whole: bool) -> Iterator[Record]:
    who: Record = {"annotator": answer.participant.name}
    if whole and answer.answered_at:
        who |= {
            "at": answer.answered_at.isoformat(),
            "seconds": answer.seconds and round(answer.seconds),
        }
        who |= {"counts": answer.slot is not None, "excluded": answer.participant.excluded}
    yield from (record | who for _, record in _records(item, answer.votes))
    if answer.proposal:
        yield {**_span(item), PROPOSAL: answer.proposal, **who}


def _rulings(item: Item) -> Iterator[Record]:
    for is_label, rule in ((False, RULING), (True, IMPORTED)):
        values = {r.question: r.value for r in item.rulings.all() if r.is_label == is_label}
        yield from (record | {"rule": rule} for _, record in _records(item, values))
        asked = (key.partition(":") for key in values)
        yield from (_proposed(item, wording) for asks, _, wording in asked if asks == PROPOSAL)


def _proposed(item: Item, wording: str) -> Record:
    return {**_span(item), "substitute": wording, "fits": True, "simpler": True, "rule": PROPOSAL}


def _records(item: Item, values: Mapping[str, bool | None]) -> Iterator[tuple[list[str], Record]]:
    """One record for each word, substitute or rewrite, with the keys of the questions in it."""
    subjects = defaultdict(list)
    for question in item.questions:
        if values.get(question.key) is not None:
            subjects[question[1:]].append(question)
    for (start, end, wording), questions in subjects.items():
        said = {each.asks: values[each.key] for each in questions}
        record: Record = {"start": start, "end": end, "word": item.text[start:end]}
        if questions[0].asks in STEPS:
            record = {"rewrite": wording, "verdict": verdict_of(said)}
        elif wording:
            record["substitute"] = wording
        yield [each.key for each in questions], record | said


def _span(item: Item) -> Record:
    return {"start": item.start, "end": item.end, "word": item.target} if item.target else {}


def _line(item: Item, study: Record, record: Record) -> str:
    use = {"purpose": item.purpose, "random": item.is_random}
    return json.dumps({"text": item.text, **record, **use, "study": study}) + "\n"
