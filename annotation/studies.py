"""What an admin does to a study."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from annotation import tasks
from annotation.models import Assignment, Item, Kind, Purpose, Source, Study
from annotation.work.instructions import INSTRUCTIONS
from annotation.work.slots import assignments_of, fill_slots, vacate
from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict
from simplifier.site.jobs.control import cancel
from simplifier.site.models import User

Status = Study.Status
JUDGES = 5
REWRITES_SHOWN = 3
SMALL_STUDY_CHARACTERS = 30_000
MOVES: dict[str, tuple[Status, ...]] = {
    Status.DRAFT: (Status.OPEN, Status.CLOSED),
    Status.OPEN: (Status.PAUSED, Status.CLOSED),
    Status.PAUSED: (Status.OPEN, Status.CLOSED),
    Status.CLOSED: (Status.OPEN,),
}


def defaults_of(kind: str) -> dict[str, Any]:
    """The settings of a new study, where they differ from the fields' own defaults."""
    defaults: dict[str, Any] = {"kind": kind, "instructions": INSTRUCTIONS[kind]}
    if kind != Kind.COMPLEXITY:
        defaults |= {"answers_per_item": JUDGES, "aggregation": Study.Aggregation.MAJORITY}
    if kind == Kind.REWRITES:
        defaults["max_candidates"] = REWRITES_SHOWN
    return defaults


def with_progress(studies: QuerySet[Study]) -> QuerySet[Study]:
    """Add ``ordinary_items``, and the number of ``answers`` that count."""
    items = Item.objects.filter(study=OuterRef("pk"), purpose=Purpose.WORK).values("study")
    answers = Assignment.objects.counted().filter(item__study=OuterRef("pk")).values("item__study")
    return studies.annotate(ordinary_items=_count(items), answers=_count(answers))


def _count(groups: QuerySet[Any, Any]) -> Coalesce:
    return Coalesce(Subquery(groups.order_by().annotate(count=Count("pk")).values("count")), 0)


@transaction.atomic
def create_study(study: Study, sources: Sequence[Source], by: User) -> None:
    """Save a new study, and have a worker make its items."""
    study.clean()
    study.created_by = by
    study.save()
    for source in sources:
        source.study = study
    Source.objects.bulk_create(sources)
    is_small = sum(len(source.text) for source in sources) <= SMALL_STUDY_CHARACTERS
    build = tasks.build_small_study if is_small else tasks.build_large_study
    study.job = build.enqueue(owner=by, subject=f"study:{study.pk}", study_id=study.pk)
    study.save(update_fields=["job"])


@transaction.atomic
def update_study(study: Study, **changes: Any) -> None:
    """Change settings, the ``status``, or whether the study ``has_link``."""
    study.hold()
    status = changes.pop("status", study.status)
    if status != study.status and status not in MOVES.get(study.status, ()):
        raise Conflict(f"This study is {study.status}, so it cannot become {status}.")
    resized = changes.get("answers_per_item", study.answers_per_item) != study.answers_per_item
    has_link = changes.pop("has_link", bool(study.link_secret))
    if study.is_imported and (status != Status.CLOSED or has_link or resized):
        raise Conflict("Imported labels cannot be annotated here. Make a study from their texts.")

    for name, value in changes.items():
        setattr(study, name, value)
    study.status = status
    study.link_secret = (study.link_secret or secrets.token_urlsafe(18)) if has_link else ""
    if has_link and not study.completion_code:
        study.completion_code = secrets.token_hex(4).upper()
    study.clean()
    study.save()
    if resized:
        vacate(study, assignments_of(study))
    elif status == Status.CLOSED:
        vacate(study, assignments_of(study).filter(answered_at=None))
    if not has_link:
        guests = Q(participant__user__is_guest=True)
        locked_out = guests if study.for_members else Q(participant__came_by_link=True)
        if assignments_of(study).filter(locked_out, answered_at=None).delete()[0]:
            fill_slots(study)


@transaction.atomic
def delete_study(study: Study) -> None:
    if study.job:
        cancel(study.job)  # Before the study is held, since a build takes its job first.
    study.hold()
    study.delete()


@transaction.atomic
def rule(
    item: Item,
    by: User,
    rulings: Mapping[str, bool | None],
    purpose: str | None = None,
    seen: Mapping[str, bool | None] | None = None,
) -> None:
    """Answer some of an item's questions for good. None withdraws a ruling.

    ``seen`` has the rulings that the admin was looking at. Only what they changed is saved, and
    nothing is if someone else has ruled otherwise on that since.
    """
    item.study.hold()
    item.refresh_from_db(fields=["purpose"])
    if unknown := rulings.keys() - {question.key for question in item.questions}:
        raise InputError(f"This item has no question {min(unknown)!r}.")
    own = item.rulings.filter(is_label=False)
    standing = dict(own.values_list("question", "value"))
    for question, value in rulings.items():
        now = standing.get(question)
        before = now if seen is None else seen.get(question)
        if value in (before, now):
            continue
        if before != now:
            raise Conflict("Someone has ruled on this since you opened it. Check it, then save.")
        own.filter(question=question).delete()
        if value is not None:
            item.rulings.create(question=question, value=value, made_by=by)

    purpose = purpose or item.purpose
    if purpose != Purpose.WORK and not own.exists():
        raise InputError(f"A {purpose} item needs right answers. Give at least one ruling.")
    if purpose != item.purpose:
        item.purpose = purpose
        item.save(update_fields=["purpose"])
        vacate(item.study, item.assignments.all())


@transaction.atomic
def delete_item(item: Item) -> None:
    item.study.hold()
    item.delete()
