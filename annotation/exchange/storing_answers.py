"""A file's answers: each is stored once, under the person who gave it, unless it is rejected."""

from collections import defaultdict

from django.utils import timezone

from annotation.exchange.entries import APPROVED, REJECTED, Entry, at_line
from annotation.exchange.outcome import Outcome
from annotation.models import Assignment, Item, Participant, Rejection, Study
from annotation.work import slots
from annotation.work.participants import Roster, bare_name


def take_rejections(study: Study, entries: list[Entry], outcome: Outcome) -> list[Entry]:
    """Record the rejected entries, take out what they gave earlier, and return the others."""
    rejections = defaultdict(list)
    for known in study.rejections.all():
        rejections[known.item_key, known.annotator].append(known)
    people = Roster(study.participants.all())
    for entry in (entry for entry in entries if entry.status == REJECTED):
        earlier = rejections[entry.key, name := bare_name(entry.annotator)]
        own = {"question": entry.only_question, "platform_id": entry.platform_id}
        if not any(own.items() <= vars(each).items() for each in earlier):
            earlier.append(study.rejections.create(item_key=entry.key, annotator=name, **own))
            outcome.withdrawn += _withdraw(entry, people.find(entry.annotator))
    kept = [
        entry
        for entry in entries
        if entry.status != REJECTED
        and _stands(entry, rejections.get((entry.key, bare_name(entry.annotator)), []))
    ]
    outcome.skipped += len(entries) - len(kept)
    return kept


def _withdraw(entry: Entry, person: Participant | None) -> bool:
    answer = person and person.assignments.answers().filter(item__key=entry.key).first()
    if not answer or (entry.only_question and entry.only_question not in answer.votes):
        return False
    if answer.started_at:
        fault = f"{entry.annotator} answered this item here. Exclude them under Annotators instead."
        raise at_line(entry.line, fault)
    if entry.only_question and len(answer.votes) > 1:
        del answer.votes[entry.only_question]
        answer.save(update_fields=["votes"])
    else:
        answer.delete()
    return True


def _stands(entry: Entry, rejections: list[Rejection]) -> bool:
    """The platform can approve what it rejected, and can give a worker a new assignment."""
    for rejection in list(rejections):
        ids = {rejection.platform_id, entry.platform_id}
        if entry.status == APPROVED and len(ids) == 1:
            rejections.remove(rejection)
            rejection.delete()
        elif len(ids - {""}) < 2 and not rejection.question:
            return False
        elif len(ids - {""}) < 2:
            entry.votes = {q: v for q, v in entry.votes.items() if q.key != rejection.question}
            if not entry.votes:
                return False
    return True


def store_answers(
    study: Study, items: dict[str, Item], entries: list[Entry], outcome: Outcome
) -> None:
    people = _participants(study, entries)
    stored = slots.assignments_of(study).filter(attempt=0)
    answers = {(answer.item_id, answer.participant_id): answer for answer in stored}
    touched, spares, now = {}, set(), timezone.now()
    for entry in entries:
        item, person = items[entry.key], people[entry.annotator]
        pair = item.pk, person.pk
        if pair not in answers:
            answers[pair] = Assignment(item=item, participant=person, answered_at=entry.at or now)
            spares |= set() if entry.counts else {pair}
        if _merge(answers[pair], entry, outcome):
            if answers[pair].started_at:
                fault = f"{person.name} answered this item here. A file cannot change that."
                raise at_line(entry.line, fault)
            touched[pair] = answers[pair]
    new = {pair: answer for pair, answer in touched.items() if not answer.pk}
    changed = [answer for answer in touched.values() if answer.pk]
    Assignment.objects.bulk_update(changed, ["votes", "proposal", "seconds"], slots.BATCH)
    for were_spares in (False, True):
        group = [answer for pair, answer in new.items() if (pair in spares) == were_spares]
        Assignment.objects.bulk_create(group, slots.BATCH)
        slots.fill_slots(study)


def _participants(study: Study, entries: list[Entry]) -> dict[str, Participant]:
    """By each name that the file uses."""
    roster, people = Roster(study.participants.all()), {}
    # Where our own export has "ann" and "link:ann", they are a member and a guest.
    exported = {entry.annotator.casefold() for entry in entries if entry.study}
    for entry in entries:
        if (name := entry.annotator) not in people:
            person = roster.find(name)
            if person and person.name.casefold() in exported - {name.casefold()}:
                person = roster.named(name)
            if person is None:
                roster.add(person := study.participants.create(name=name, excluded=entry.excluded))
            people[name] = person
    return people


def _merge(answer: Assignment, entry: Entry, outcome: Outcome) -> bool:
    """Return whether the answer has changed."""
    votes = {question.key: vote for question, vote in entry.votes.items()}
    changes = [outcome.count(answer.votes.get(key), vote) for key, vote in votes.items()]
    answer.votes |= votes
    if entry.proposal:
        changes.append(outcome.count(answer.proposal or None, entry.proposal))
        answer.proposal = entry.proposal
    if answer.seconds is None:
        answer.seconds = entry.seconds
    return any(changes)
