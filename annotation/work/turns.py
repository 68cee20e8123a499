"""Hands a participant one item at a time."""

from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlencode

from django.db import models, transaction
from django.utils import timezone

from annotation.models import Assignment, Item, Participant, Purpose, Study
from annotation.work import checks, slots
from annotation.work.participants import enrol
from simplifier.site.models import User

PROLIFIC_COMPLETION = "https://app.prolific.com/submissions/complete"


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
    completion_code: str = ""

    @property
    def completion_url(self) -> str:
        code = self.completion_code
        return f"{PROLIFIC_COMPLETION}?{urlencode({'cc': code})}" if code else ""


@transaction.atomic
def next_turn(study: Study, user: User) -> Turn:
    """Lease an item to the user. Until they answer it, asking again gives the same one."""
    study.hold()
    participant = enrol(study, user)
    done = participant.assignments.answers().count()
    if study.status == Study.Status.CLOSED or participant.excluded:
        return _finished(study, participant, done)
    if study.status != Study.Status.OPEN:
        return Turn(State.PAUSED, done, done)
    if left := checks.qualification_left(study, participant):
        return _qualifying(study, participant, left)
    if participant.qualification == Participant.Standing.FAILED:
        return Turn(State.UNQUALIFIED, done, done)

    slots.release_expired(study)
    assignment = _resume(study, participant) or _assign(study, participant, done)
    if assignment is None:
        return _finished(study, participant, done)
    _lease(study, assignment)
    return Turn(State.WORKING, done, _total(study, participant, done + 1), assignment)


def _finished(study: Study, participant: Participant, done: int) -> Turn:
    earned = done and participant.came_by_link
    return Turn(State.FINISHED, done, done, completion_code=study.completion_code if earned else "")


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
        slots.seat(study, [held], held.item.assignments.all())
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
        slots.seat(study, [assignment], item.assignments.all())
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
