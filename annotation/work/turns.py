"""Hands a participant one item at a time."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.db import models, transaction
from django.utils import timezone

from annotation.models import Assignment, Item, Participant, Purpose, Study
from annotation.work import checks, slots
from annotation.work.endings import Ending, Reason, ending
from annotation.work.participants import enrol
from simplifier.site.models import User


class State(models.TextChoices):
    QUALIFYING = "qualifying"
    WORKING = "working"
    PAUSED = "paused"
    FINISHED = "finished"
    UNQUALIFIED = "unqualified"


@dataclass(frozen=True)
class Turn:
    """Where a participant stands. ``total`` shrinks as other people finish items."""

    state: State
    done: int
    total: int
    assignment: Assignment | None = None
    ending: Ending | None = None
    return_code: str = ""


@transaction.atomic
def next_turn(study: Study, user: User) -> Turn:
    """Lease an item to the user. Until they answer it, asking again gives the same one."""
    study.hold()
    participant = enrol(study, user)
    return replace(_next(study, participant), return_code=participant.return_code)


def _next(study: Study, participant: Participant) -> Turn:
    if participant.excluded:
        return stop(study, participant, Reason.EXCLUDED)
    if participant.qualification == Participant.Standing.FAILED:
        return stop(study, participant, Reason.UNQUALIFIED)
    if study.status != Study.Status.OPEN:
        closed = study.status == Study.Status.CLOSED
        return stop(study, participant, Reason.CLOSED if closed else Reason.PAUSED)
    if left := checks.qualification_left(study, participant):
        return _qualifying(study, participant, left)
    if participant.failed_tries == checks.TRIES:
        return stop(study, participant, Reason.UNQUALIFIED)

    slots.release_expired(study)
    done = participant.assignments.answers().count()
    assignment = _resume(study, participant) or _assign(study, participant, done)
    if assignment is None:
        return stop(study, participant, Reason.DONE if done else Reason.NO_WORK)
    _lease(study, assignment)
    return Turn(State.WORKING, done, _total(study, participant, done + 1), assignment)


def stop(study: Study, participant: Participant, reason: Reason) -> Turn:
    done = participant.assignments.answers().count()
    state = State(reason.value) if reason in State.values else State.FINISHED
    return Turn(state, done, done, ending=ending(study, participant, reason, done))


def _qualifying(study: Study, participant: Participant, left: list[Item]) -> Turn:
    item, attempt = left[0], participant.failed_tries + 1
    participant.assignments.filter(answered_at=None).exclude(item=item, attempt=attempt).delete()
    assignment, _ = participant.assignments.get_or_create(item=item, attempt=attempt)
    _lease(study, assignment)
    total = study.items.filter(purpose=Purpose.QUALIFICATION).count()
    return Turn(State.QUALIFYING, total - len(left), total, assignment)


def _resume(study: Study, participant: Participant) -> Assignment | None:
    held = participant.assignments.filter(answered_at=None).select_related("item").first()
    if held is None:
        return None
    if slots.needs_slot(held):
        slots.give_slots(study, [held], held.item.assignments.all())
        held.started_at = None
    if held.attempt or slots.needs_slot(held):
        held.delete()
        return None
    return held


def _assign(study: Study, participant: Participant, done: int) -> Assignment | None:
    if study.quota and done >= study.quota:
        return None
    if checks.gold_is_due(done) and (gold := checks.unseen_gold(study, participant).first()):
        return Assignment(item=gold, participant=participant)
    if item := slots.open_items(study, participant).first():
        assignment = Assignment(item=item, participant=participant)
        slots.give_slots(study, [assignment], item.assignments.all())
        return assignment
    return None


def _lease(study: Study, assignment: Assignment) -> None:
    now = timezone.now()
    assignment.started_at = assignment.started_at or now
    assignment.expires_at = now + timedelta(minutes=study.lease_minutes)
    assignment.save()


def _total(study: Study, participant: Participant, total: int) -> int:
    ordinary = slots.open_items(study, participant).count()
    gold = checks.unseen_gold(study, participant).count()
    while not study.quota or total < study.quota:
        if gold and checks.gold_is_due(total):
            gold -= 1
        elif ordinary:
            ordinary -= 1
        else:
            break
        total += 1
    return total
