"""Starts retraining, and says whether there is enough to learn from."""

from dataclasses import dataclass

from django.db import transaction

from annotation import tasks
from annotation.retraining.labels import collect_labels
from simplifier.errors import InputError
from simplifier.site.http.errors import Conflict
from simplifier.site.models import Job, User
from simplifier.site.operations.versions import lock_active


@dataclass(frozen=True)
class Readiness:
    """``shortfall`` is empty, or says how many labels are needed. ``job`` is the latest one."""

    word_labels: int
    substitute_labels: int
    rewrite_labels: int
    from_editors: int
    waiting_items: int
    shortfall: str
    job: Job | None


def readiness() -> Readiness:
    labels = collect_labels()
    return Readiness(
        word_labels=len(labels.complexity),
        substitute_labels=len(labels.substitutes),
        rewrite_labels=len(labels.rewrites),
        from_editors=labels.from_editors,
        waiting_items=labels.waiting,
        shortfall=labels.shortfall,
        job=latest_job(),
    )


def latest_job() -> Job | None:
    jobs = Job.objects.filter(kind=tasks.retrain.kind)
    return jobs.unfinished().first() or jobs.first()


def start_retraining(by: User) -> Job:
    if shortfall := readiness().shortfall:
        raise InputError(shortfall)
    with transaction.atomic():
        lock_active()  # So that two clicks take turns.
        if (job := latest_job()) and not job.is_finished:
            raise Conflict("A model is already being trained.", {"job": job.pk})
        return tasks.retrain.enqueue(owner=by)
