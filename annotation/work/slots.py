"""An item has one slot for each answer that it needs. Callers hold the study."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from annotation.models import Assignment, Item, Participant, Purpose, Study

BATCH = 500


def assignments_of(study: Study) -> QuerySet[Assignment]:
    return Assignment.objects.filter(item__study=study)


def open_items(study: Study, participant: Participant) -> QuerySet[Item]:
    """The ordinary items that have a free slot and are new to the participant."""
    holding = Assignment.objects.filter(item=OuterRef("pk"), slot__isnull=False).order_by()
    taken = Subquery(holding.values("item").annotate(count=Count("pk")).values("count"))
    return (
        study.items.filter(purpose=Purpose.WORK)
        .exclude(pk__in=participant.assignments.values("item"))
        .alias(taken=Coalesce(taken, 0))
        .filter(taken__lt=study.answers_per_item)
    )


def needs_slot(assignment: Assignment) -> bool:
    ordinary = assignment.item.purpose == Purpose.WORK and not assignment.attempt
    return ordinary and assignment.slot is None and not assignment.participant.excluded


def give_slots(
    study: Study, assignments: Sequence[Assignment], among: QuerySet[Assignment]
) -> None:
    """Give free slots to assignments, first come first served, without saving them.

    ``among`` includes every assignment of their items.
    """
    taken = defaultdict(set)
    for item, slot in among.filter(slot__isnull=False).values_list("item", "slot"):
        taken[item].add(slot)
    for assignment in assignments:
        used = taken[assignment.item_id]
        assignment.slots = study.answers_per_item
        assignment.slot = next((n for n in range(assignment.slots) if n not in used), None)
        used.add(assignment.slot)


def fill_slots(study: Study) -> None:
    """Let answers that were given without a slot take any that is free now."""
    waiting = Assignment.objects.answers().filter(
        item__study=study, item__purpose=Purpose.WORK, participant__excluded=False, slot=None
    )
    if spares := list(waiting.order_by("answered_at", "id").only("item")):
        give_slots(study, spares, assignments_of(study))
        places = defaultdict(list)
        for spare in spares:
            places[spare.slot].append(spare.pk)
        places.pop(None, None)
        for slot, ids in places.items():
            for first in range(0, len(ids), BATCH):
                batch = Assignment.objects.filter(pk__in=ids[first : first + BATCH])
                batch.update(slot=slot, slots=study.answers_per_item)


def vacate(study: Study, assignments: QuerySet[Assignment]) -> None:
    """Give out these slots afresh: to the earliest answers, then to people who are at work."""
    leases = list(
        assignments.filter(answered_at=None, slot__isnull=False).values_list("pk", flat=True)
    )
    assignments.update(slot=None)
    fill_slots(study)
    if study.status != Study.Status.CLOSED:
        held = Assignment.objects.filter(pk__in=leases).select_related("item", "participant")
        waiting = list(filter(needs_slot, held))
        give_slots(study, waiting, assignments_of(study))
        Assignment.objects.bulk_update(waiting, ["slot", "slots"], BATCH)


def release_expired(study: Study) -> None:
    expired = assignments_of(study).filter(expires_at__lte=timezone.now())
    if expired.update(slot=None, expires_at=None):
        fill_slots(study)
